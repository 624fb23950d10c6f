version: 1
game: dungeons
cases:
  - name: It can bring on a Spawn, and change gold and terrain
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: {}
    play:
      - { edit: { type: place, figure: orc, at: D4 } }
      - { edit: { type: gold, figure: hero, gold: 70 } }
      - { edit: { type: terrain, at: B2, terrain: water } }
    expect: { orc: { at: D4 }, gold: [70], terrain: { B2: water } }
  - name: It can open a door and add a token
    position:
      figures:
        hero: { seat: 0, at: A1 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
    play:
      - { edit: { type: door, edge: "C2|D2", position: open } }
      - { edit: { type: piece, at: G1, piece: token } }
    expect: { doors: { "C2|D2": open }, tokens: [G1] }
