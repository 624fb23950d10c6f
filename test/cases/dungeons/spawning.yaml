version: 1
game: dungeons
cases:
  - name: The count comes before the cap
    position:
      figures:
        hero: { seat: 0, at: A3 }
        rat: { points: 5 }
        bat: { points: 5 }
        ogre: { points: 25 }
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
    expect: { ogre: { status: pool }, rat: { status: inside }, bat: { status: inside } }
  - name: If nothing fits, the token just goes
    position:
      figures:
        hero: { seat: 0, at: A3 }
        ogre: { points: 26 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      tokens: [{ at: J3, colour: yellow }]
    play:
      - hero move F3
      - [3, 4]
    expect: { ogre: { status: pool }, tokens: [] }
  - name: The opponent picks among equals
    position:
      figures:
        hero: { seat: 0, at: A3 }
        rat: { points: 15 }
        bat: { points: 15 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      tokens: [{ at: J3, colour: yellow }]
    play:
      - hero move F3
      - [1, 2]
      - { seat: 1, offer: [rat, bat], answer: rat }
    expect: { rat: { at: J3 } }
  - name: A Spawn with no room stays in the pool
    position:
      figures:
        hero: { seat: 0, at: A1 }
        rat: { points: 5 }
        bat: { points: 6 }
      dungeon: { terrain: ["..."], chambers: [A1:B1, C1] }
      tokens: [{ at: C1, colour: yellow }]
    play:
      - hero move B1
      - [3, 4]
    expect: { bat: { at: C1 }, rat: { status: pool } }
