version: 1
game: dungeons
cases:
  - name: A 5 breaks away from it, and a 4 does not
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { at: C2, monster: true, speed: 8 trap-5-6 }
    play:
      - hero break-away
      - [4]
      - refuse: [move]
      - break-away
      - [5]
      - offer: [move]
