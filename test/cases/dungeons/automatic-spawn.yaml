version: 1
game: dungeons
cases:
  - name: It goes for the lowest defence that it can reach
    position:
      figures:
        hero: { seat: 0, at: C1, defense: 16 }
        ally: { seat: 0, at: E1, defense: 14 }
        third: { seat: 0, at: L8, defense: 10 }
        orc: { at: D4 }
      seats: [{}]
      start: spawn
      activations: 1
    play:
      - [3, 3]
    expect: { ally: { click: 2 }, hero: { click: 0 } }
  - name: The nearest go first, and walk toward the nearest Hero
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: H1, speed: 3 }
        rat: { at: L1, speed: 3 }
      seats: [{}]
      start: spawn
      activations: 1
    expect: { orc: { at: E1 }, rat: { at: L1 } }
  - name: It opens a door in its way
    position:
      figures:
        hero: { seat: 0, at: A2 }
        orc: { at: D2, speed: 2 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
      seats: [{}]
      start: spawn
      activations: 1
    expect: { doors: { "C2|D2": open } }
