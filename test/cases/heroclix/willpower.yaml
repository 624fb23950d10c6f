version: 1
game: heroclix
cases:
  - name: It takes a second token without damage
    position:
      figures:
        hero: { at: C4, powers: [willpower], tokens: 1 }
        foe: { seat: 1, at: H4 }
    play: [hero move C5]
    expect: { hero: { tokens: 2, click: 1 } }

  - name: It also holds when an enemy gives the token
    position:
      figures:
        hero: { at: C4, powers: [incapacitate] }
        foe: { seat: 1, at: D4, powers: [willpower], tokens: 1 }
    play: [hero incapacitate-close foe, [3, 4]]
    expect: { foe: { tokens: 2, click: 1 } }

  - name: It must still rest with two tokens
    position:
      figures:
        hero: { at: C4, powers: [willpower], tokens: 2 }
        foe: { seat: 1, at: H4 }
    play:
      - offer: end-turn
      - refuse: hero
