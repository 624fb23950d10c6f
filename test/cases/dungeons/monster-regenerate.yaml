version: 1
game: dungeons
cases:
  - name: It heals a d6 less 2
    position:
      figures:
        hero: { seat: 0, at: A1, monster: true, speed: 6 regenerate, click: 4 }
    play:
      - hero regenerate
      - [5]
    expect: { hero: { click: 1 } }
