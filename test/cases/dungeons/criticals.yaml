version: 1
game: dungeons
cases:
  - name: "Worked example: a natural 12 hits defence 19 with attack 6, for 3"
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 6 }
        orc: { at: C2, defense: 19 }
    play:
      - hero close orc
      - [6, 6]
    expect: { orc: { click: 3 } }
  - name: "Worked example: a natural 2 misses defence 12 with attack 13, and costs a click"
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 13 }
        orc: { at: C2, defense: 12 }
    play:
      - hero close orc
      - [1, 1]
    expect: { orc: { click: 0 }, hero: { click: 1 } }
