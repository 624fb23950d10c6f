version: 1
game: dungeons
cases:
  - name: After spending its points on moving, a blooded figure strikes free for 1
    position:
      figures:
        hero: { seat: 0, at: A1, damage: 4 }
        orc: { at: I1 }
    play:
      - hero move H1
      - refuse: [close]
      - frenzy orc
      - [3, 4]
    expect: { orc: { click: 1 }, activated: null }
  - name: Not after doing anything else
    position:
      figures:
        hero: { seat: 0, at: C2, speed: 4 }
        orc: { at: F2 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
    play:
      - hero open C2|D2 move E2
      - refuse: [frenzy]
  - name: Not without mixed forces
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: I1 }
    rules: { mixed-forces: off }
    play:
      - hero move H1
      - refuse: [frenzy]
  - name: A figure with Charge can always pay for its attack, so has no use for it
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 4 charge }
        orc: { at: F1 }
    play:
      - hero move E1
      - offer: [close]
      - refuse: [frenzy]
