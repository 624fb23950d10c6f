version: 1
game: dungeons
cases:
  - name: A tile must join the dungeon, and a player has only one hallway to spare
    position:
      figures:
        hero: { seat: 0 }
        rival: { seat: 1 }
        orc: { points: 100 }
      seats: [{}, {}]
      start: set-up
      first: 0
      dungeon: null
    play:
      - { seat: 1, offer: [chamber-R13, across-R13, down-M8], refuse: [down-R13, chamber-W13, chamber-R8] }
      - across-R13 chamber-W13
      - { seat: 1, offer: chamber-M8, refuse: down-M8 }
