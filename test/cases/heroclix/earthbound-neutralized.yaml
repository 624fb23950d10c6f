version: 1
game: heroclix
cases:
  - name: A flier is stopped by hindering terrain
    position:
      map:
        terrain: |
          . % . . . .
      figures:
        hero: { at: A1, powers: [earthbound-neutralized], symbols: [flight] }
        foe: { seat: 1, at: F1 }
    play:
      - hero move
      - offer: B1
      - refuse: C1

  - name: It loses the Improved Movement that a power would give
    position:
      map:
        terrain: |
          . . . . . .
        walls: [B1|C1]
      figures:
        hero: { at: A1, powers: [earthbound-neutralized, phasing-teleport] }
        foe: { seat: 1, at: F1 }
    play:
      - hero phasing-teleport
      - offer: B1
      - refuse: C1

  - name: It loses its Improved Targeting
    position:
      map:
        terrain: |
          . . % . .
      figures:
        hero: { at: A1, powers: [earthbound-neutralized], range: 6, improved-targeting: [hindering] }
        foe: { seat: 1, at: E1 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 1 } }

  - name: It takes pushing damage despite Willpower
    position:
      figures:
        hero: { at: C4, powers: [earthbound-neutralized, willpower], tokens: 1 }
        foe: { seat: 1, at: H4 }
    play: [hero move C5]
    expect: { hero: { click: 2 } }

  - name: It takes pushing damage despite being Indomitable
    position:
      figures:
        hero: { at: C4, powers: [earthbound-neutralized], tokens: 1, symbols: [indomitable] }
        foe: { seat: 1, at: H4 }
    play: [hero move C5]
    expect: { hero: { click: 2 } }
