version: 1
game: dungeons
cases:
  - name: The cheapest Spawn joins its side, and that is its activation
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 8 summon }
        rat: { points: 7 }
        orc: { points: 8 }
    play:
      - hero summon
      - refuse: [orc]
      - rat C2
    expect: { rat: { at: C2, side: 0, click: 0 }, activated: null }
