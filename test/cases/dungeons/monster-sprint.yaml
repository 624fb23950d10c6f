version: 1
game: dungeons
cases:
  - name: Blooded, it frenzies 3 further
    position:
      figures:
        hero: { seat: 0, at: A1, monster: true, speed: 6 sprint, victims: 1 }
        orc: { at: K1 }
    play:
      - hero sprint move J1 frenzy orc
      - [3, 4]
    expect: { orc: { click: 1 } }
