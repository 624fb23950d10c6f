version: 1
game: dungeons
cases:
  - name: An attack is the same from any side, and nothing comes back
    position:
      figures:
        hero: { seat: 0, at: B2 }
        ally: { seat: 0, at: D2 }
        orc: { at: C2 }
    play:
      - hero close orc
      - [3, 4]
      - ally close orc
      - [3, 4]
    expect: { orc: { click: 4 }, hero: { click: 0 }, ally: { click: 0 } }
