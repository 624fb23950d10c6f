version: 1
game: horrorclix
cases:
  - name: It takes 1 less
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, damage: 3 }
        Hag: { seat: 1, at: E4, defense: 16 unstoppable }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { hag: { click: 3 } }
