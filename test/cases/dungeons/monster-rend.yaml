version: 1
game: dungeons
cases:
  - name: Nothing reduces its damage to a vulnerable target
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, damage: 3 rend }
        orc: { at: C2, tokens: 2, defense: 15 toughness }
    play:
      - hero close orc rend
      - [3, 4]
    expect: { orc: { click: 3 } }
