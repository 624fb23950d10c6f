version: 1
game: horrorclix
cases:
  - name: It takes 2 less
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, damage: 3 }
        Hag: { seat: 1, at: E4, defense: 16 invulnerable }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { hag: { click: 2 } }

  - name: With Unstoppable too, only the greater counts
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, damage: 3 }
        Hag: { seat: 1, at: E4, defense: 16 invulnerable, continuous: [unstoppable] }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { hag: { click: 2 } }
