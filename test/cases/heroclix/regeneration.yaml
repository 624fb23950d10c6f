version: 1
game: heroclix
cases:
  - name: It heals half a d6, rounded up
    position:
      figures:
        hero: { at: C4, powers: [regeneration], click: 6 }
        foe: { seat: 1, at: D4 }
    play: [hero regeneration, [5]]
    expect: { hero: { click: 3, tokens: 1 } }

  - name: A 1 heals 1
    position:
      figures:
        hero: { at: C4, powers: [regeneration], click: 6 }
        foe: { seat: 1, at: H4 }
    play: [hero regeneration, [1]]
    expect: { hero: { click: 5 } }

  - name: Pushing damage comes after the healing
    position:
      figures:
        hero: { at: C4, powers: [regeneration], click: 2, tokens: 1 }
        foe: { seat: 1, at: H4 }
    play: [hero regeneration, [6]]
    expect: { hero: { click: 2 } }
