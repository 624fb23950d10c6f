version: 1
game: dungeons
cases:
  - name: A hit pushes 2 squares
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, attack: 8 shove }
        orc: { at: C2 }
    play:
      - hero close orc shove
      - [3, 4]
    expect: { orc: { click: 2, at: E2 } }
