version: 1
game: dungeons
cases:
  - name: One of the enemies met takes 1, which is not attack damage
    position:
      figures:
        hero: { seat: 0, at: A2, speed: 8 ram }
        orc: { at: D1, defense: 15 magic-retaliation }
        rat: { at: D3 }
    play:
      - hero move C2 orc
    expect: { orc: { click: 1 }, rat: { click: 0 }, hero: { click: 0, points: 6 } }
  - name: Once in an activation
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 12 ram }
        orc: { at: C1, clicks: 1 }
        rat: { at: F1 }
    play:
      - hero move B1 move E1
    expect: { orc: { status: pool }, rat: { click: 0 } }
