version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  cities: [{ at: D1, value: 3 }]
  markers: { D1: 20 }
cases:
  - name: An army has only one
    rule-set: base
    position:
      phase: build
      seats:
        - { force: orcs, blocks: { D1: Hero(1) } }
        - { force: elves, blocks: { B1: Glader(1) } }
    play:
      - D1
      - { refuse: new-hero-1, offer: add-2-hero }

  - name: A fallen hero cannot be rebuilt
    rule-set: base
    position:
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Hero(1), D1: Orc(1) } }
        - { force: elves, blocks: { B1: Ranger(1) } }
    play:
      - fire
      - [1]
      - done
      - D1
      - { refuse: new-hero-1, offer: new-demon-1 }
