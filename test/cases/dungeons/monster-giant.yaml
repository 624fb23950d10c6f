version: 1
game: dungeons
cases:
  - name: Hindering is clear to it
    position:
      figures:
        hero: { seat: 0, at: A1, monster: true, symbols: [giant] }
      dungeon: { terrain: [".%%"] }
    play:
      - hero move C1
    expect: { hero: { points: 6 } }
