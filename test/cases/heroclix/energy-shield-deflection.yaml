version: 1
game: heroclix
cases:
  - name: It has +2 defense against a range attack
    position:
      figures:
        hero: { at: A4, range: 6 }
        foe: { seat: 1, at: D4, powers: [energy-shield-deflection] }
    play: [hero range foe, [3, 4]]
    expect: { foe: { click: 1 }, events: [{ type: attacked, targets: [{ defense: 18 }] }] }

  - name: It has none against a close attack
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, powers: [energy-shield-deflection] }
    play: [hero close foe, [2, 4]]
    expect: { foe: { click: 3 } }
