version: 1
game: dungeons
cases:
  - name: A corner between two walls stops a step and an attack
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: B2 }
      dungeon: { terrain: [".#", "#."] }
    play:
      - hero
      - refuse: [move, close]
  - name: The corner of one wall stops neither
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: B2 }
      dungeon: { terrain: [".#", ".."] }
    play:
      - hero close
      - offer: [orc]
  - name: A shut door cuts adjacency
    position:
      figures:
        hero: { seat: 0, at: C2 }
        orc: { at: D2 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
    play:
      - hero
      - offer: [move]
      - refuse: [break-away]
      - close
      - refuse: [orc]
  - name: An open door is crossed only straight on
    position:
      figures:
        hero: { seat: 0, at: C1, speed: 2 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
      open-doors: ["C2|D2"]
    play:
      - hero move D2
    expect: { events: [{ type: moved, path: [259, 515, 516] }] }
