version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  cities: [{ at: A1, value: 3 }]
cases:
  - name: A fort never moves
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: "Castle(1), Orc(1)" } }
        - { force: elves, blocks: { D1: Glader(1) } }
    play:
      - { refuse: castle, offer: orc }

  - name: A fort fights like any block
    rule-set: base
    position:
      entered: [B1-A1]
      seats:
        - { force: orcs, blocks: { A1: Great castle(2) } }
        - { force: elves, blocks: { B1: Treek(4) } }
    play:
      - fire
      - [4, 5]
    expect: { blocks: { A1: "Great castle(2), Treek(3)" } }

  - name: A hex may hold several
    rule-set: base
    position:
      phase: income
      seats:
        - { force: orcs, blocks: { A1: Castle(1) } }
        - { force: elves, blocks: { D1: Glader(1) } }
    play:
      - A1 new-castle-1 A1 new-haven-1 done done
    expect: { blocks: { A1: "Castle(1), Castle(1), Haven(1)" } }

  - name: A haven lets blocks in its hex add steps, but raises none
    rule-set: base
    position:
      phase: build
      markers: { B1: 6 }
      seats:
        - { force: orcs, blocks: { B1: Orc(1) } }
        - { force: elves, blocks: { D1: Glader(1) } }
    play:
      - B1 new-haven-1 B1
      - { refuse: new-goblin-1, answer: add-2-orc }
      - done done
    expect: { blocks: { B1: "Haven(1), Orc(3)" }, markers: { B1: 1 } }

  - name: A haven cannot be built at sea
    rule-set: base
    position:
      hexes: ". ~ . ."
      phase: build
      markers: { B1: 6 }
      seats:
        - { force: orcs, blocks: { B1: Kraken(1) } }
        - { force: elves, blocks: { D1: Glader(1) } }
    play:
      - refuse: B1
