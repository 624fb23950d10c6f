version: 1
game: dungeons
cases:
  - name: It moves and opens doors without an activation, and does nothing else
    position:
      figures:
        hero: { seat: 0, at: C2, speed: 8 quickness }
        orc: { at: F2 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
      extra: 1
    play:
      - hero quickness open C2|D2 move E2
      - refuse: [close, frenzy]
      - done
      - refuse: [hero]
    expect: { activations: 1 }
  - name: It can go when no activation is left
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 quickness }
      activations: 0
    play:
      - hero
      - refuse: [move]
      - quickness move I1
    expect: { hero: { at: I1 } }
  - name: It must be declared first
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 quickness }
    play:
      - hero move B1
      - refuse: [quickness]
