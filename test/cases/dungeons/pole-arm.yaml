version: 1
game: dungeons
cases:
  - name: An enemy that moves adjacent takes 1, and its activation ends
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: D1, defense: 15 pole-arm }
    play:
      - hero move C1
    expect: { hero: { click: 1 }, activated: null }
  - name: One that is already adjacent is left alone
    position:
      figures:
        hero: { seat: 0, at: C1 }
        orc: { at: D1, defense: 15 pole-arm }
    play:
      - hero close orc
      - [3, 4]
    expect: { hero: { click: 0 } }
  - name: Pole Arm and Ram both land
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 ram }
        orc: { at: D1, defense: 15 pole-arm }
    play:
      - hero move C1
    expect: { hero: { click: 1 }, orc: { click: 1 } }
