version: 1
game: dungeons
cases:
  - name: "Worked example: yellow on 7 is two Spawn for 25, so the 9 and the 14 appear"
    position:
      figures:
        hero: { seat: 0, at: A3 }
        rat: { points: 9 }
        bat: { points: 12 }
        orc: { points: 14 }
        ogre: { points: 24 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      tokens: [{ at: J3, colour: yellow }]
    play:
      - hero move F3
      - [3, 4]
      - I3
    expect:
      {
        orc: { at: J3 },
        rat: { at: I3 },
        bat: { status: pool },
        ogre: { status: pool },
        tokens: [],
        hero: { points: 3 },
      }
  - name: A token has 4 points, and its move ends as it converts
    position:
      figures:
        hero: { seat: 0, at: A3 }
        orc: {}
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      start: spawn
      tokens: [{ at: G3, colour: blue }]
    play:
      - token-1
      - refuse: [B3]
      - C3
      - [1, 2]
    expect: { orc: { at: E3 } }
  - name: Spawn from a token that has moved wait for the next turn
    position:
      figures:
        hero: { seat: 0, at: A3 }
        orc: {}
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      start: spawn
      tokens: [{ at: G3, colour: blue }]
    play:
      - token-1 E3
      - [1, 2]
      - orc E3
      - offer: [end-turn]
      - refuse: [orc]
  - name: A colour that is not fixed is drawn from the pool
    position:
      figures:
        hero: { seat: 0, at: A3 }
        orc: { points: 35 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      tokens: [{ at: J3 }]
      token-pool: { yellow: 2, red: 1 }
    play:
      - hero move F3
      - [3]
      - [1, 1]
    expect: { orc: { at: J3 }, events: [{ type: converted, colour: red, reveals: true }] }
