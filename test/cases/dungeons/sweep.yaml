version: 1
game: dungeons
cases:
  - name: One roll falls on every adjacent enemy, for full damage
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 sweep }
        ally: { seat: 0, at: B1 }
        orc: { at: C2 }
        rat: { at: A3 }
        bat: { at: A1, defense: 16 }
        imp: { at: D2 }
    play:
      - hero sweep orc
      - [3, 4]
    expect: { orc: { click: 2 }, rat: { click: 2 }, bat: { click: 0 }, imp: { click: 0 }, ally: { click: 0 } }
