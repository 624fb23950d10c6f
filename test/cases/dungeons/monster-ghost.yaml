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
  - name: It passes through rock at 1 point a square, and cannot stop there
    position:
      figures:
        hero: { seat: 0, at: A1, monster: true, speed: 8 ghost }
      dungeon: { terrain: [".##.."] }
    play:
      - hero move
      - refuse: [B1, C1]
      - D1
    expect: { hero: { at: D1, points: 5 } }
