version: 1
game: dungeons
cases:
  - name: A hit gives a token and no damage, even on a 12
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, attack: 8 immobilize }
        orc: { at: C2 }
    play:
      - hero close orc immobilize
      - [6, 6]
    expect: { orc: { click: 0, tokens: 1 } }
