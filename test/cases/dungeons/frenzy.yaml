version: 1
game: dungeons
cases:
  - name: It must go before its friends
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 frenzy }
        ally: { seat: 0, at: A3 }
    play:
      - refuse: [ally]
      - hero done
      - offer: [ally]
  - name: Once marked, it holds nobody up
    position:
      figures:
        hero: { seat: 0, at: A1 }
        rival: { seat: 1, at: A3 }
        orc: { at: K1, speed: 8 frenzy }
        rat: { at: K5 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      seats: [{}, {}]
      start: spawn
    play:
      - refuse: [rat]
      - orc done end-turn end-turn
      - [6]
      - offer: [rat]
