version: 1
game: dungeons
cases:
  - name: The first chest goes in the central chamber, and the next on another inner tile
    position:
      figures:
        hero: { seat: 0 }
        orc: { points: 100 }
      start: set-up
      chests: { box: {}, crate: {} }
      dungeon:
        {
          terrain: ["............", "............"],
          chambers: [G1:I2, D1:F2, J1:L2],
          hallways: [A1:C2],
          entrances: [A1],
        }
    play:
      - offer: [H1]
      - refuse: [K1, E1]
      - H1
      - { seat: 1, offer: K1, refuse: [H2, E1, B1] }
      - K1
      - offer: [H2, K2, skip]
      - refuse: [H1, E1]
