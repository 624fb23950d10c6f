version: 1
game: dungeons
cases:
  - name: On the same tile, however far
    position:
      figures:
        hero: { seat: 0, at: E3 }
        orc: {}
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      tokens: [{ at: K1, colour: blue }]
    play:
      - hero move F3
      - [1, 2]
    expect: { orc: { at: K1 } }
  - name: Not from the next tile, though in plain sight
    position:
      figures:
        hero: { seat: 0, at: A3 }
        orc: {}
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      tokens: [{ at: K3, colour: blue }]
    play:
      - hero move E3
    expect: { tokens: [K3] }
  - name: By sight, from the next tile
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: {}
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      tokens: [{ at: K3, colour: blue }]
    rules: { token-reveal: { when: line-of-sight } }
    play:
      - hero move A3
      - [1, 2]
    expect: { orc: { at: K3 } }
  - name: By sight, not behind a wall on the same tile
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: {}
      dungeon: { terrain: ["..#.."] }
      tokens: [{ at: E1, colour: blue }]
    rules: { token-reveal: { when: line-of-sight } }
    play:
      - hero move B1
    expect: { tokens: [E1] }
