version: 1
game: heroclix
cases:
  - name: It has Willpower
    position:
      figures:
        hero: { at: C4, symbols: [indomitable], tokens: 1 }
        foe: { seat: 1, at: H4 }
    play: [hero move C5]
    expect: { hero: { tokens: 2, click: 1 } }
