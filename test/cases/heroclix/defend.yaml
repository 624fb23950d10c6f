version: 1
game: heroclix
cases:
  - name: An adjacent friend uses its printed defense
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4 }
        guard: { seat: 1, at: E4, powers: [defend], defense: 18 }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 1 }, events: [{ type: attacked, targets: [{ defense: 18 }] }] }

  - name: The friend's own modifiers go on top, and the defender's do not
    position:
      figures:
        hero: { at: A4, range: 6 }
        foe: { seat: 1, at: D4, powers: [energy-shield-deflection] }
        guard: { seat: 1, at: E4, powers: [defend], defense: 17 }
    play:
      - edit: { type: modify, figure: guard, value: defense, by: 3 }
      - hero range foe
      - [4, 5]
    expect: { foe: { click: 3 }, events: [{ type: attacked, targets: [{ defense: 19 }] }] }

  - name: A friend keeps a higher defense of its own
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, defense: 18 }
        guard: { seat: 1, at: E4, powers: [defend] }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 1 } }

  - name: It helps neither a distant friend nor an adjacent enemy
    position:
      figures:
        hero: { at: C4 }
        pal: { at: D5, powers: [defend], defense: 19 }
        foe: { seat: 1, at: D4 }
        guard: { seat: 1, at: F4, powers: [defend], defense: 19 }
    play: [hero close foe, [2, 4]]
    expect: { foe: { click: 3 } }
