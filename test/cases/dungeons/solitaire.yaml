version: 1
game: dungeons
cases:
  - name: The first chest makes the farthest opening the exit
    position:
      figures:
        hero: { seat: 0, at: B1 }
      dungeon: { terrain: ["......"], entrances: [A1, D1, F1] }
      seats: [{ entrance: A1 }]
      chests: { box: { at: C1, trap: safe }, crate: { at: E1 } }
    play:
      - expect: { exits: [null] }
      - hero loot box pool
    expect: { exits: [F1] }
  - name: A lone team with no gold has lost
    position:
      figures:
        hero: { seat: 0, at: A1 }
      seats: [{ exit: A1 }]
    play:
      - hero leave
    expect: { winners: [] }
