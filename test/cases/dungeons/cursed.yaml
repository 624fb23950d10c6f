version: 1
game: dungeons
cases:
  - name: Magic that hits it costs it 1 more
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 magic-blast, range: 8 }
        orc: { at: D1, defense: 15 cursed }
    play:
      - hero magic-blast orc
      - [3, 4]
      - [2]
    expect: { orc: { click: 3 } }
  - name: Even Magic Healing does
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 magic-healing, range: 8 }
        ally: { seat: 0, at: D1, defense: 15 cursed, click: 4 }
    play:
      - hero magic-healing ally
      - [3, 4]
      - [3]
    expect: { ally: { click: 2 } }
  - name: Two Magic abilities in one activation cost only 1
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, defense: 15 cursed, damage: 2 magic-enhancement }
        orc: { at: D1, defense: 15 magic-retaliation }
    play:
      - hero shoot orc
      - [3, 4]
    expect: { hero: { click: 2 } }
