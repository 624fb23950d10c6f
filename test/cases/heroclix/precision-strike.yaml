version: 1
game: heroclix
cases:
  - name: A reducer leaves at least 1
    position:
      figures:
        hero: { at: C4, powers: [precision-strike] }
        foe: { seat: 1, at: D4, powers: [invulnerability] }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 2 } }

  - name: Even Impervious's 6 leaves 1
    position:
      figures:
        hero: { at: C4, powers: [precision-strike], damage: 4 }
        foe: { seat: 1, at: D4, powers: [impervious] }
    play: [hero close foe, [3, 4], [6]]
    expect: { foe: { click: 2 } }

  - name: Super Senses fails on a 5
    position:
      figures:
        hero: { at: C4, powers: [precision-strike] }
        foe: { seat: 1, at: D4, powers: [super-senses] }
    play: [hero close foe, [3, 4], [5]]
    expect: { foe: { click: 3 } }

  - name: Super Senses still works on a 6
    position:
      figures:
        hero: { at: C4, powers: [precision-strike] }
        foe: { seat: 1, at: D4, powers: [super-senses] }
    play: [hero close foe, [3, 4], [6]]
    expect: { foe: { click: 1 } }

  - name: With the penalty corrected to 2, Super Senses fails on a 6
    rules: { precision-strike: { penalty: 2 } }
    position:
      figures:
        hero: { at: C4, powers: [precision-strike] }
        foe: { seat: 1, at: D4, powers: [super-senses] }
    play: [hero close foe, [3, 4], [6]]
    expect: { foe: { click: 3 } }

  - name: It does nothing against two targets
    position:
      figures:
        hero: { at: A4, powers: [precision-strike], range: 6, targets: 2 }
        foe: { seat: 1, at: E3, powers: [invulnerability] }
        thug: { seat: 1, at: E5, powers: [super-senses] }
    play: [hero range foe thug, [3, 4], [5]]
    expect: { foe: { click: 1 }, thug: { click: 1 } }

  - name: It does not turn no damage into 1
    position:
      figures:
        hero: { at: C4, powers: [precision-strike], damage: 0 }
        foe: { seat: 1, at: D4, powers: [toughness] }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 1 } }
