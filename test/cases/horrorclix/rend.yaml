version: 1
game: horrorclix
cases:
  - name: It penetrates a vulnerable target
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 rend }
        Hag: { seat: 1, at: E4, tokens: 2, defense: 16 invulnerable }
    play:
      - ghoul close:rend hag
      - [3, 3]
    expect: { hag: { click: 3 } }

  - name: One token is not enough
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 rend }
        Hag: { seat: 1, at: E4, tokens: 1, defense: 16 invulnerable }
    play:
      - ghoul close:rend hag
      - [3, 3]
    expect: { hag: { click: 1 } }
