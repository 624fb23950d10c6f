version: 1
game: wizard-kings
position:
  hexes: ". . . ."
cases:
  - name: Blocks are shown when their battle begins, and not when they attack
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: Treek(2), D1: Glader(1) } }
    play:
      - orc B1
      - expect: { events: [{ type: moves, secret: { block: Orc(4) } }], battle: null }
      - done
    expect:
      { events: [{ type: shows, seat: 0, blocks: [Orc(4)] }, { type: shows, seat: 1, blocks: [Treek(2)] }] }

  - name: Lone treasure stops a move like any block
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: Silver(1), D1: Glader(1) } }
    play:
      - orc
      - { offer: B1, refuse: C1 }
