version: 1
game: dungeons
cases:
  - name: Two enhancers beside a shooter add 1 each
    position:
      figures:
        hero: { seat: 0, at: A2, range: 8 }
        ally: { seat: 0, at: A1, damage: 2 magic-enhancement }
        third: { seat: 0, at: A3, damage: 2 magic-enhancement }
        orc: { at: E2 }
    play:
      - hero shoot orc
      - [3, 4]
    expect: { orc: { click: 4 } }
  - name: Alone it adds to its own shot, which Toughness reduces
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, damage: 2 magic-enhancement }
        orc: { at: E1, defense: 15 toughness }
    play:
      - hero shoot orc
      - [3, 4]
    expect: { orc: { click: 2 } }
  - name: Not with a friend beside it
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, damage: 2 magic-enhancement }
        ally: { seat: 0, at: A2 }
        orc: { at: E1 }
    play:
      - hero shoot orc
      - [3, 4]
    expect: { orc: { click: 2 } }
