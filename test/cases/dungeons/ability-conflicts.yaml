version: 1
game: dungeons
cases:
  - name: Weapon Master goes with Berserk
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 weapon-master, damage: 2 berserk }
        orc: { at: C2 }
    play:
      - hero weapon-master orc
      - [2, 3]
      - [5]
    expect: { orc: { click: 5 } }
  - name: Magic Blast does not freeze
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, attack: 8 magic-blast, damage: 2 magic-freeze }
        orc: { at: D1 }
    play:
      - hero magic-blast orc
      - [3, 4]
      - [4]
    expect: { orc: { click: 4, conditions: [] }, roll: null }
  - name: Venom adds nothing to Magic Freeze
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, attack: 8 venom, damage: 2 magic-freeze }
        orc: { at: D1 }
    play:
      - hero magic-freeze orc
      - [3, 4]
      - [1]
    expect: { orc: { click: 1 } }
  - name: A friend's Defend goes with its own Battle Armour
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 10 }
        orc: { at: C2, defense: 13 battle-armour }
        warden: { at: D2, defense: 16 defend }
    play:
      - hero close orc
      - [3, 4]
    expect: { orc: { click: 0 } }
