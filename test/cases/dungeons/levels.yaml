version: 1
game: dungeons
cases:
  - name: Level 2 starts on click 3, at 55% of the top cost, rounded half up
    position:
      figures:
        hero: { seat: 0, at: A1, level: 2, points: 70 }
    expect: { hero: { click: 3, cost: 39 } }
  - name: Listed costs are used as they are
    position:
      figures:
        hero: { seat: 0, at: A1, level: 5, points: [20, 30, 40, 50, 61] }
    expect: { hero: { click: 0, cost: 61 } }
