version: 1
game: dungeons
cases:
  - name: Water is clear, and hindering is not
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 aquatic }
      dungeon: { terrain: [".~~%"] }
    play:
      - hero move D1
    expect: { hero: { points: 4 } }
