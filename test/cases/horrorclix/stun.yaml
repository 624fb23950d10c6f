version: 1
game: horrorclix
cases:
  - name: A hit deals 1 through any armour, and a token
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 stun, damage: 4 }
        Hag: { seat: 1, at: E4, defense: 16 invulnerable }
    play:
      - ghoul close:stun hag
      - [3, 3]
    expect: { hag: { click: 2, tokens: 1 } }

  - name: It works at range, and gives no third token
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, range: 6, attack: 10 stun }
        Hag: { seat: 1, at: E4, tokens: 2 }
    play:
      - ghoul range:stun hag
      - [3, 3]
    expect: { hag: { click: 2, tokens: 2 } }
