version: 1
game: dungeons
cases:
  - name: Reaching defence plus 2 gains 50, costs the target nothing, and leaves the thief free to move
    position:
      figures:
        hero: { seat: 0, at: B2 }
        rival: { seat: 1, at: C2, gold: 100 }
      seats: [{}, {}]
    play:
      - hero steal rival
      - [4, 5]
      - keep
      - expect: { hero: { gold: 50, points: 4 }, rival: { gold: 100, click: 0 } }
      - offer: [break-away]
      - refuse: [close, steal]
  - name: One short fails
    position:
      figures:
        hero: { seat: 0, at: B2 }
        rival: { seat: 1, at: C2 }
      seats: [{}, {}]
    play:
      - hero steal rival
      - [4, 4]
    expect: { hero: { gold: 0 } }
  - name: Spawn cannot be robbed
    position:
      figures:
        hero: { seat: 0, at: B2 }
        rival: { seat: 1, at: H8 }
        orc: { at: C2 }
      seats: [{}, {}]
    play:
      - hero
      - refuse: [steal]
