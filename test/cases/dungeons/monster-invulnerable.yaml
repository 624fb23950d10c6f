version: 1
game: dungeons
cases:
  - name: It takes 2 less
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 3 }
        orc: { at: C2, monster: true, defense: 15 invulnerable }
    play:
      - hero close orc
      - [3, 4]
    expect: { orc: { click: 1 } }
