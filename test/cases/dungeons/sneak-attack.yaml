version: 1
game: dungeons
cases:
  - name: With a friend beside the target, damage is doubled before Toughness
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 sneak-attack }
        ally: { seat: 0, at: D2 }
        orc: { at: C2, defense: 15 toughness }
    play:
      - hero close orc
      - [3, 4]
    expect: { orc: { click: 3 } }
  - name: A friend beside only the attacker is no help
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 sneak-attack }
        ally: { seat: 0, at: A2 }
        orc: { at: C2 }
    play:
      - hero close orc
      - [3, 4]
    expect: { orc: { click: 2 } }
