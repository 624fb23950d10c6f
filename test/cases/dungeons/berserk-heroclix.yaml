version: 1
game: dungeons
cases:
  - name: It adds 2 to shots and close attacks
    position:
      figures:
        hero: { seat: 0, at: A1, damage: 2 berserk-heroclix, range: 8 }
        ally: { seat: 0, at: A8, damage: 2 berserk-heroclix }
        orc: { at: D1 }
        rat: { at: B8 }
    play:
      - hero shoot orc
      - [2, 3]
      - ally close rat
      - [2, 3]
    expect: { orc: { click: 2 }, rat: { click: 2 } }
