version: 1
game: dungeons
cases:
  - name: A hit gives a token and exactly 1 click
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, attack: 8 stun, damage: 3 }
        orc: { at: C2, monster: true, defense: 15 invulnerable }
    play:
      - hero close orc stun
      - [3, 4]
    expect: { orc: { click: 1, tokens: 1 } }
