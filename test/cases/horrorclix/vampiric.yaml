version: 1
game: horrorclix
cases:
  - name: Damage heals it past its red line
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, start: 3, attack: 10 vampiric }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul close:vampiric hag
      - [3, 3]
    expect: { ghoul: { click: 2 } }

  - name: A hit that does no damage heals nothing
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, click: 3, attack: 10 vampiric }
        Hag: { seat: 1, at: E4, defense: 16 invulnerable }
    play:
      - ghoul close:vampiric hag
      - [3, 3]
    expect: { ghoul: { click: 3 } }
