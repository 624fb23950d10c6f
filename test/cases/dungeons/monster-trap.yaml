version: 1
game: dungeons
cases:
  - name: Only a 6 breaks away from it
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { at: C2, monster: true, speed: 8 trap }
    play:
      - hero break-away
      - [5]
      - refuse: [move]
      - break-away
      - [6]
      - offer: [move]
