version: 1
game: horrorclix
cases:
  - name: Hovering passes over monsters, victims, terrain and outdoor walls
    rule-set: base
    position:
      victims: [B4]
      map:
        terrain: |
          ............
          ............
          ............
          ..%..#......
          ............
          ............
          ............
          ............
        walls: [G1:G8 east]
      monsters:
        Ghoul: { at: A4, symbols: [flight] }
        Hag: { seat: 1, at: D4 }
    play:
      - ghoul move
      - offer: [I4]
      - refuse: [D4, F4]

  - name: It must still break away
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, symbols: [flight] }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul move A4
      - [3]
    expect: { ghoul: { at: D4 } }

  - name: It crosses no indoor wall
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ............
          ............
          ............
          ............
          ............
          ............
          ............
        walls: [D1:D8 east]
        indoor: [E1:L8]
      monsters:
        Ghoul: { at: A4, symbols: [flight] }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move
      - refuse: [E4]

  - name: Taking off costs 1 speed, and a soarer takes no victims
    rule-set: base
    position:
      victims: [C4]
      monsters:
        Ghoul: { at: A4, symbols: [flight] }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move soar
      - refuse: [I4, C4]
      - H4
    expect: { ghoul: { soaring: true } }

  - name: Nothing soars indoors
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ............
          ............
          ............
          ............
          ............
          ............
          ............
        indoor: [E1:L8]
      monsters:
        Ghoul: { at: A4, soaring: true, symbols: [flight] }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move
      - offer: [D4]
      - refuse: [E4]

  - name: A soarer attacks only soarers, and need not break away from others
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, soaring: true, range: 6, symbols: [flight] }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul
      - refuse: [close, range]
      - move A4
    expect: { ghoul: { at: A4 } }

  - name: A soarer blocks no walker, but fills its space
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ............
          ............
          ............
          ............
          ............
          ............
          ............
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: C4, soaring: true, symbols: [flight] }
    play:
      - ghoul move
      - refuse: [C4]
      - offer: [E4]

  - name: A soarer is shot at half range
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, range: 5 }
        Hag: { seat: 1, at: D4, soaring: true, symbols: [flight] }
        Imp: { at: E5, seat: 1, soaring: true, symbols: [flight] }
    play:
      - ghoul range
      - offer: [hag]
      - refuse: [imp]

  - name: Damaged, it takes 1 more and drops
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, range: 6 }
        Hag: { seat: 1, at: D4, soaring: true, defense: 16 unstoppable, symbols: [flight] }
    play:
      - ghoul range hag
      - [3, 3]
    expect: { hag: { click: 3, soaring: false } }

  - name: The cost of taking off can be corrected
    rule-set: base
    rules: { flight: { cost: 2 } }
    position:
      monsters:
        Ghoul: { at: A4, symbols: [flight] }
        Hag: { seat: 1, at: L8 }
    play:
      - ghoul move soar
      - offer: [G4]
      - refuse: [H4]
