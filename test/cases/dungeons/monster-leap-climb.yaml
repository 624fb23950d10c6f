version: 1
game: dungeons
cases:
  - name: It goes over an enemy and rough ground without a roll, but not a wall
    position:
      figures:
        hero: { seat: 0, at: A1, monster: true, speed: 8 leap-climb }
        orc: { at: B1 }
      dungeon: { terrain: ["..~.#."] }
    play:
      - hero move
      - refuse: [F1]
      - D1
    expect: { hero: { points: 5 } }
