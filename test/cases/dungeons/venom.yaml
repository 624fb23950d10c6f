version: 1
game: dungeons
cases:
  - name: A hit deals 1 more
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 venom }
        orc: { at: C2 }
    play:
      - hero close orc
      - [3, 4]
    expect: { orc: { click: 3 } }
  - name: A missed shot deals 1, which Toughness leaves
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 venom, range: 6 }
        orc: { at: D1, defense: 15 toughness }
    play:
      - hero shoot orc
      - [1, 2]
    expect: { orc: { click: 1 } }
  - name: "Venom and Dodge: a dodged hit is a miss, and deals 1"
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 venom }
        orc: { at: C2, defense: 15 dodge }
    play:
      - hero close orc
      - [3, 4]
      - [5]
    expect: { orc: { click: 1 } }
  - name: The miss's click is attack damage, and is answered
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 venom }
        orc: { at: C2, defense: 15 magic-retaliation }
    play:
      - hero close orc
      - [1, 2]
    expect: { orc: { click: 1 }, hero: { click: 1 } }
  - name: A shot at two targets deals each 1, hit or miss
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8, arrows: 2, attack: 9 venom, damage: 3 }
        orc: { at: E1, defense: 14 }
        troll: { at: A5, defense: 17 }
    play:
      - hero shoot orc troll
      - [2, 4]
    expect: { orc: { click: 1 }, troll: { click: 1 } }
