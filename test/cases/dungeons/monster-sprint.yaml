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
  - name: A frozen monster cannot sprint past its 2 speed points
    position:
      figures:
        hero: { seat: 0, at: A1, monster: true, speed: 8 sprint, victims: 1, conditions: [frozen] }
    play:
      - hero
      - refuse: [sprint]
      - move C1
    expect: { hero: { points: 0 } }
