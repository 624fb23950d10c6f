version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  cities: [{ at: A1, value: 9 }]
  phase: income
cases:
  - name: No second fort may join a castle, but the castle may add steps
    position:
      seats:
        - { force: orcs, blocks: { A1: Castle(1) } }
        - { force: elves, blocks: { D1: Glader(1) } }
    play:
      - A1
      - { refuse: [new-castle-1, new-great-castle-1, new-haven-1], offer: add-3-castle }

  - name: Nor a haven
    position:
      seats:
        - { force: orcs, blocks: { A1: Haven(1) } }
        - { force: elves, blocks: { D1: Glader(1) } }
    play:
      - A1
      - { refuse: [new-castle-1, new-haven-1], offer: add-2-haven }

  - name: Nor one that was built a moment ago
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(1) } }
        - { force: elves, blocks: { D1: Glader(1) } }
    play:
      - A1 new-castle-1 A1
      - refuse: new-haven-1

  - name: The same holds for placing them at set-up
    position:
      maps:
        [[{ home: 0, map: &town { hexes: ".", cities: [{ at: A1, value: 1 }] } }, { home: 1, map: *town }]]
      phase: set-up
      seats:
        - { force: orcs }
        - { force: elves }
    play:
      - A1 new-haven-1 A1
      - refuse: new-castle-1
