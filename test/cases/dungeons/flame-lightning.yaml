version: 1
game: dungeons
cases:
  - name: One roll falls on the target and all beside it, for 2 each
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 flame-lightning, range: 8, damage: 4 }
        orc: { at: E1 }
        rat: { at: F2, defense: 15 limited-invisibility }
        bat: { at: E2, defense: 16 }
        imp: { at: G1 }
    play:
      - hero flame-lightning orc
      - [3, 4]
    expect: { orc: { click: 2 }, rat: { click: 2 }, bat: { click: 0 }, imp: { click: 0 } }
