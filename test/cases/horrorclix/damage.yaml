version: 1
game: horrorclix
cases:
  - name: Damage can be reduced to 0
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, damage: 1 }
        Hag: { seat: 1, at: E4, defense: 16 invulnerable }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { hag: { click: 1 } }

  - name: Damage 0 can be modified
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, damage: 0 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul close hag
      - [6, 6]
    expect: { hag: { click: 2 } }

  - name: No damage cannot
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 immobilize }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul close:immobilize hag
      - [6, 6]
    expect: { hag: { click: 1, tokens: 1 } }
