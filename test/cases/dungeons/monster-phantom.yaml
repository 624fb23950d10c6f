version: 1
game: dungeons
cases:
  - name: A hindered line to it is blocked
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8 }
        orc: { at: D1, monster: true, speed: 8 phantom }
      dungeon: { terrain: [".%.."] }
    play:
      - hero
      - refuse: [shoot]
