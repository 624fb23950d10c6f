version: 1
game: dungeons
cases:
  - name: A 5 makes a hit a miss, and a 4 does not
    position:
      figures:
        hero: { seat: 0, at: B2 }
        ally: { seat: 0, at: D2 }
        orc: { at: C2, defense: 15 dodge }
    play:
      - hero close orc
      - [3, 4]
      - [5]
      - expect: { orc: { click: 0 } }
      - ally close orc
      - [3, 4]
      - [4]
    expect: { orc: { click: 2 } }
