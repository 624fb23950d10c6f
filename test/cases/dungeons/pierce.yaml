version: 1
game: dungeons
cases:
  - name: Battle Armour and Invulnerability give nothing
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, damage: 3 pierce }
        ally: { seat: 0, at: A8, range: 8, damage: 3 pierce }
        orc: { at: E1, defense: 15 battle-armour }
        rat: { at: E8, defense: 15 invulnerability }
    play:
      - hero shoot orc
      - [3, 4]
      - ally shoot rat
      - [3, 4]
    expect: { orc: { click: 3 }, rat: { click: 3 } }
  - name: "Pierce and Toughness: Toughness still works"
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, damage: 3 pierce }
        orc: { at: E1, defense: 15 toughness }
    play:
      - hero shoot orc
      - [3, 4]
    expect: { orc: { click: 2 } }
  - name: A monster's armour gives nothing
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, damage: 3 pierce }
        orc: { at: E1, monster: true, defense: 15 invulnerable }
    play:
      - hero shoot orc
      - [3, 4]
    expect: { orc: { click: 3 } }
  - name: It does nothing in close combat
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 3 pierce }
        orc: { at: C2, defense: 15 battle-armour }
    play:
      - hero close orc
      - [3, 4]
    expect: { orc: { click: 0 } }
