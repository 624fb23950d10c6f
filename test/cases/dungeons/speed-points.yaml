version: 1
game: dungeons
cases:
  - name: A piece is activated once a turn
    position:
      figures:
        hero: { seat: 0, at: A1 }
        ally: { seat: 0, at: A3 }
    play:
      - hero move B1 done
      - refuse: [hero]
      - offer: [ally]
  - name: Points are fixed as the activation starts
    position:
      figures:
        hero: { seat: 0, at: B2, dial: [[10, 8, 15, 2], [4, 8, 15, 2]] }
      artifacts: [B3]
    play:
      - hero artifact
      - [1, 2]
    expect: { hero: { click: 1, speed: 4, points: 8 } }
