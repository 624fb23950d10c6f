version: 1
game: dungeons
cases:
  - name: On a map, each rival leaves by the other's entrance
    position:
      figures:
        hero: { seat: 0 }
        rival: { seat: 1 }
        orc: { points: 100 }
      seats: [{}, {}]
      start: set-up
      first: 0
      tokens: []
      dungeon: { terrain: ["...."], entrances: [A1, B1, D1] }
    play:
      - A1
      - refuse: [A1]
      - D1 D1 A1
    expect: { exits: [D1, A1] }
  - name: The monster seat picks the exit
    position:
      figures:
        hero: { seat: 0 }
        orc: { points: 100 }
      start: set-up
      tokens: []
      dungeon: { terrain: ["...."], entrances: [A1, B1, D1] }
    play:
      - A1
      - { seat: 1, answer: B1 }
    expect: { exits: [B1] }
