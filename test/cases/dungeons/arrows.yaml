version: 1
game: dungeons
cases:
  - name: "Worked example: 15 against defences 14 and 17 deals 1 and none"
    position:
      figures:
        hero: { seat: 0, at: A1, range: 6, arrows: 2, attack: 9, damage: 3 }
        orc: { at: D1, defense: 14 }
        rat: { at: A4, defense: 17 }
    play:
      - hero shoot orc rat
      - [2, 4]
    expect: { orc: { click: 1 }, rat: { click: 0 } }
  - name: One target takes the full damage
    position:
      figures:
        hero: { seat: 0, at: A1, range: 6, arrows: 2, damage: 3 }
        orc: { at: D1 }
        rat: { at: A4 }
    play:
      - hero shoot orc fire
      - [3, 4]
    expect: { orc: { click: 3 } }
