version: 1
game: heroclix
cases:
  - name: A 5 turns a hit into a miss
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, powers: [super-senses] }
    play: [hero close foe, [3, 4], [5]]
    expect: { foe: { click: 1 } }

  - name: A 4 does not
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, powers: [super-senses] }
    play: [hero close foe, [3, 4], [4]]
    expect: { foe: { click: 3 } }

  - name: It is not rolled against a miss
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, powers: [super-senses] }
    play: [hero close foe, [2, 3]]
    expect: { prompt: figure }

  - name: It evades an attack that deals no damage
    position:
      figures:
        hero: { at: C4, powers: [incapacitate] }
        foe: { seat: 1, at: D4, powers: [super-senses] }
    play: [hero incapacitate-close foe, [3, 4], [6]]
    expect: { foe: { tokens: 0 } }

  - name: The other target then takes all the damage
    position:
      figures:
        hero: { at: A4, range: 6, targets: 2, damage: 3 }
        foe: { seat: 1, at: E3, powers: [super-senses] }
        thug: { seat: 1, at: E5 }
    play: [hero range foe thug, [3, 4], [6]]
    expect: { foe: { click: 1 }, thug: { click: 4 } }
