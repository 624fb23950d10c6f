version: 1
game: dungeons
cases:
  - name: It passes a shut door
    position:
      figures:
        hero: { seat: 0, at: C2, monster: true, speed: 8 ghost }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
    play:
      - hero move E2
    expect: { hero: { at: E2 }, doors: { "C2|D2": shut } }
