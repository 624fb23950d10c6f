version: 1
game: dungeons
cases:
  - name: 3 becomes 2, 1 stays 1, and 0 stays 0
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 3 }
        ally: { seat: 0, at: D2, damage: 1 }
        third: { seat: 0, at: C3, damage: 0 }
        orc: { at: C2, defense: 15 toughness }
    play:
      - hero close orc
      - [3, 4]
      - expect: { orc: { click: 2 } }
      - ally close orc
      - [3, 4]
      - expect: { orc: { click: 3 } }
      - third close orc
      - [3, 4]
    expect: { orc: { click: 3 } }
