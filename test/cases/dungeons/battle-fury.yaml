version: 1
game: dungeons
cases:
  - name: It adds 2 to close attacks only
    position:
      figures:
        hero: { seat: 0, at: A1, damage: 2 battle-fury, range: 8 }
        ally: { seat: 0, at: A8, damage: 2 battle-fury }
        orc: { at: D1 }
        rat: { at: B8 }
    play:
      - hero shoot orc
      - [2, 3]
      - ally close rat
      - [2, 3]
    expect: { orc: { click: 0 }, rat: { click: 2 } }
