version: 1
game: dungeons
cases:
  - name: A friend is crossed at its terrain's cost, and not stopped on
    position:
      figures:
        hero: { seat: 0, at: A1 }
        ally: { seat: 0, at: B1 }
      dungeon: { terrain: [".%.."] }
    play:
      - hero move
      - refuse: [B1]
      - C1
    expect: { hero: { points: 5 } }
  - name: An enemy is never crossed
    position:
      figures:
        hero: { seat: 0, at: B1 }
        orc: { at: C1 }
      dungeon: { terrain: ["...."] }
    play:
      - hero break-away
      - [6]
      - move
      - offer: [A1]
      - refuse: [C1, D1]
  - name: Nor is a token
    position:
      figures:
        hero: { seat: 0, at: H1 }
        orc: { at: A1 }
      dungeon: { terrain: ["........"], chambers: [A1:E1, F1:H1] }
      start: spawn
      tokens: [{ at: C1 }]
    play:
      - orc move
      - offer: [B1]
      - refuse: [C1, D1]
