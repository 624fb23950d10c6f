version: 1
game: dungeons
cases:
  - name: "Worked example: a 3 fails, a 5 frees it, and one step leaves 5 of 10"
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 10 }
        orc: { at: C2 }
    play:
      - hero
      - refuse: [move]
      - break-away
      - [3]
      - expect: { hero: { points: 8 } }
      - refuse: [move]
      - break-away
      - [5]
      - expect: { hero: { points: 6 } }
      - move A2
    expect: { hero: { at: A2, points: 5 } }
  - name: A try needs the points for a step as well
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 2 }
        orc: { at: C2 }
    play:
      - hero
      - refuse: [break-away]
  - name: One success frees it from all adjacent enemies, but not from a new one
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 12 }
        orc: { at: A1 }
        rat: { at: A3 }
        bat: { at: E2 }
    play:
      - hero break-away
      - [4]
      - move D2
      - refuse: [move]
      - offer: [break-away]
  - name: After a failure it may attack instead
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { at: C2 }
    play:
      - hero break-away
      - [1]
      - close orc
      - [3, 4]
    expect: { orc: { click: 2 } }
