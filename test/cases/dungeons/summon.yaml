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
  - name: A Spawn that is summoned is unmarked, and can be activated, though it had been before it fell
    position:
      seats: [{}, {}]
      start: spawn
      dungeon: { terrain: ["............", "............", "............"], chambers: [A1:F3, G1:L3] }
      figures:
        hero: { seat: 0, at: L3 }
        rival: { seat: 1, at: E2 }
        bones: { at: D2, clicks: 1 }
        witch: { at: B2, speed: 8 summon }
    play:
      - bones close rival
      - [1, 1]
      - expect: { bones: { status: pool }, marked: [bones] }
      - witch summon bones A2
      - expect: { marked: [witch] }
      - bones move A3
    expect: { bones: { at: A3 } }
