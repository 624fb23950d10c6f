version: 1
game: dungeons
cases:
  - name: A marked Spawn waits until the title passes
    position:
      figures:
        hero: { seat: 0, at: A1 }
        rival: { seat: 1, at: A3 }
        rat: { at: K5 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      seats: [{}, {}]
      start: spawn
    play:
      - rat done end-turn
      - end-turn
      - [6]
      - refuse: [rat]
      - end-turn
      - end-turn
      - [6]
      - refuse: [rat]
      - expect: { marked: [rat], master: 0 }
      - end-turn
      - end-turn
      - [6]
      - offer: [rat]
    expect: { marked: [], master: 1 }
