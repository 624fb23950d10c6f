version: 1
game: heroclix
cases:
  - name: Its damage ignores Impervious, roll and all
    position:
      figures:
        hero: { at: A4, powers: [penetrating-psychic-blast], range: 6, damage: 3 }
        foe: { seat: 1, at: E4, powers: [impervious] }
    play: [hero penetrating-psychic-blast foe, [3, 4]]
    expect: { foe: { click: 4 } }

  - name: Its plain range attack is reduced
    position:
      figures:
        hero: { at: A4, powers: [penetrating-psychic-blast], range: 6, damage: 3 }
        foe: { seat: 1, at: E4, powers: [invulnerability] }
    play: [hero range foe, [3, 4]]
    expect: { foe: { click: 2 } }

  - name: It cannot be used next to an enemy
    position:
      figures:
        hero: { at: D4, powers: [penetrating-psychic-blast], range: 6 }
        foe: { seat: 1, at: E4 }
    play:
      - hero
      - offer: close
      - refuse: penetrating-psychic-blast
