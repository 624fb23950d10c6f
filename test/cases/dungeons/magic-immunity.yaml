version: 1
game: dungeons
cases:
  - name: Magic Immunity and Magic Levitation
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 magic-levitation }
        orc: { at: C1, defense: 15 magic-immunity }
    play:
      - hero
      - refuse: [magic-levitation]
  - name: Magic Immunity and Magic Blast
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 magic-blast, range: 8 }
        orc: { at: C1, defense: 15 magic-immunity }
    play:
      - hero
      - refuse: [magic-blast]
      - offer: [shoot]
  - name: Magic Immunity and Magic Healing, but not ordinary Healing
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 magic-healing, range: 8 }
        second: { seat: 0, at: D1, attack: 8 healing }
        ally: { seat: 0, at: C1, defense: 15 magic-immunity, click: 2 }
    play:
      - hero
      - refuse: [magic-healing]
      - done second healing
      - offer: [ally]
  - name: Magic Immunity and Magic Retaliation
    position:
      figures:
        hero: { seat: 0, at: B2, defense: 15 magic-immunity }
        orc: { at: C2, defense: 15 magic-retaliation }
    play:
      - hero close orc
      - [3, 4]
    expect: { hero: { click: 0 } }
  - name: "Magic Immunity and Magic Enhancement: an immune shooter gains nothing"
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, defense: 15 magic-immunity }
        ally: { seat: 0, at: A2, damage: 2 magic-enhancement }
        orc: { at: E1 }
    play:
      - hero shoot orc
      - [3, 4]
    expect: { orc: { click: 2 } }
  - name: "Magic Immunity and Magic Enhancement: an immune target takes the click"
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8 }
        ally: { seat: 0, at: A2, damage: 2 magic-enhancement }
        orc: { at: E1, defense: 15 magic-immunity }
    play:
      - hero shoot orc
      - [3, 4]
    expect: { orc: { click: 3 } }
  - name: Magic Immunity and Magic Freeze
    position:
      figures:
        hero: { seat: 0, at: A1, damage: 2 magic-freeze, range: 8 }
        orc: { at: C1, defense: 15 magic-immunity }
    play:
      - hero
      - refuse: [magic-freeze]
  - name: Magic Immunity and Magic Confusion
    position:
      figures:
        hero: { seat: 0, at: A1, damage: 2 magical-confusion, range: 8 }
        orc: { at: C1, defense: 15 magic-immunity }
    play:
      - hero
      - refuse: [magic-confusion]
