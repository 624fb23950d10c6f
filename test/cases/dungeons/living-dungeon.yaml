version: 1
game: dungeons
cases:
  - name: On 1 to 3 nothing happens, and the tile is never new again
    position:
      figures:
        hero: { seat: 0, at: E3 }
        ally: { seat: 0, at: E2 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5],
          hallways: [F1:K5],
        }
      explored: [A1]
    play:
      - hero move G3
      - [3]
      - done ally move F3
    expect: { ally: { at: F3 }, roll: null }
  - name: 1 brings a victim, against a wall and far away
    position:
      figures:
        hero: { seat: 0, at: E3 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5],
          hallways: [F1:K5],
        }
      explored: [A1]
      victim-pool: [{ name: Cook, speed: 3 }]
    play:
      - hero move F3
      - [4]
      - [1]
    expect: { victims: [K1] }
  - name: 3 brings a token, converted at once, and halts the move
    position:
      figures:
        hero: { seat: 0, at: E3 }
        orc: {}
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5],
          hallways: [F1:K5],
        }
      explored: [A1]
      token-pool: { blue: 1 }
    play:
      - hero move H3
      - [6]
      - [3]
      - [1, 2]
    expect: { orc: { at: K1 }, hero: { at: F3, points: 7 }, tokens: [] }
  - name: 5 brings a piece of the opponent's choosing
    position:
      figures:
        hero: { seat: 0, at: E3 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5],
          hallways: [F1:K5],
        }
      explored: [A1]
      spares: { water: 1, artifact: 1 }
    play:
      - hero move F3
      - [5]
      - [5]
      - { seat: 1, answer: water I3 }
    expect: { terrain: { I3: water } }
  - name: Or one drawn by lot
    position:
      figures:
        hero: { seat: 0, at: E3 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5],
          hallways: [F1:K5],
        }
      explored: [A1]
      spares: { water: 1, artifact: 1 }
    rules: { living-dungeon: { pieces: by-lot } }
    play:
      - hero move F3
      - [5]
      - [4]
      - [2]
    expect: { events: [{ type: placed, what: an artifact }] }
  - name: 6 brings a token, a piece and a chest, though there is one already
    position:
      figures:
        hero: { seat: 0, at: E3 }
        orc: {}
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5],
          hallways: [F1:K5],
        }
      explored: [A1]
      token-pool: { blue: 1 }
      spares: { hindering: 1 }
      chests: { box: { at: H1 }, crate: {} }
    play:
      - hero move F3
      - [6]
      - [6]
      - H3
      - [1, 2]
    expect: { orc: { at: K1 }, terrain: { H3: hindering }, crate: { at: K2 } }
  - name: The token of a 6 stays face down while nobody shares its tile
    position:
      figures:
        hero: { seat: 0, at: D2 }
        orc: {}
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      explored: [A1]
      token-pool: { blue: 1 }
    play:
      - hero move D3
      - [6]
      - [6]
    expect: { orc: { status: pool }, tokens: [K1] }
  - name: An empty pool gives nothing
    position:
      figures:
        hero: { seat: 0, at: E3 }
        orc: {}
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5],
          hallways: [F1:K5],
        }
      explored: [A1]
      token-pool: {}
    play:
      - hero move F3
      - [6]
      - [2]
    expect: { orc: { status: pool } }
  - name: Seeing into a chamber is enough
    position:
      figures:
        hero: { seat: 0, at: C2 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
      explored: [A1]
    play:
      - hero open C2|D2
    expect: { roll: living-dungeon }
  - name: Spawn explore too
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: E3 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5],
          hallways: [F1:K5],
        }
      start: spawn
      explored: [A1]
    play:
      - orc move F3
    expect: { roll: living-dungeon }
  - name: A tile can be new for each figure
    position:
      figures:
        hero: { seat: 0, at: E3 }
        ally: { seat: 0, at: E2 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5],
          hallways: [F1:K5],
        }
      explored: [A1]
    rules: { living-dungeon: { new-for: each-figure } }
    play:
      - hero move G3
      - [3]
      - done ally move F3
    expect: { roll: living-dungeon }
