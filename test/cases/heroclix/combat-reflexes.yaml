version: 1
game: heroclix
cases:
  - name: It has +2 defense against a close attack
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, powers: [combat-reflexes] }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 1 }, events: [{ type: attacked, targets: [{ defense: 18 }] }] }

  - name: It has none against a range attack, but still cannot be knocked back
    position:
      figures:
        hero: { at: A4, range: 6 }
        foe: { seat: 1, at: D4, powers: [combat-reflexes] }
    play: [hero range foe, [3, 3]]
    expect: { prompt: figure, foe: { click: 3, at: D4 } }
