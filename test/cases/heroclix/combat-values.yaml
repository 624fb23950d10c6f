version: 1
game: heroclix
cases:
  - name: Each halving rounds up, and modifiers come after
    # Speed 9 is halved to 5 for the Charge and to 3 for the terrain. Perplex makes it 4.
    position:
      map:
        terrain: |
          % . . . . . . .
      figures:
        hero: { at: A1, powers: [charge, perplex], speed: 9 }
        foe: { seat: 1, at: H1 }
    play:
      - hero perplex hero raise-speed
      - hero charge
      - offer: E1
      - refuse: F1

  - name: Modifiers of +4 count as +3, so 4 and 5 hit
    # Energy Shield +2, hindering terrain +1 and Perplex +1 make 17 into 20.
    position:
      map:
        terrain: |
          . . % . .
      active: 1
      figures:
        hero: { at: A1, attack: 11, range: 6 }
        foe: { seat: 1, at: E1, powers: [energy-shield-deflection, perplex], defense: 17 }
    play: [foe perplex foe raise-defense end-turn, hero range foe, [4, 5]]
    expect: { foe: { click: 3 } }

  - name: Modifiers of +4 count as +3, so 3 and 5 miss
    position:
      map:
        terrain: |
          . . % . .
      active: 1
      figures:
        hero: { at: A1, attack: 11, range: 6 }
        foe: { seat: 1, at: E1, powers: [energy-shield-deflection, perplex], defense: 17 }
    play: [foe perplex foe raise-defense end-turn, hero range foe, [3, 5]]
    expect: { foe: { click: 1 } }

  - name: It is the sum that is limited, up or down, and range is limited too
    position:
      figures:
        hero:
          at: C4
          range: 6
          traits:
            - name: Odd
              modifiers: [{ value: attack, by: 5 }, { value: attack, by: -1 }, { value: range, by: -5 }]
        foe: { seat: 1, at: H4 }
    expect: { hero: { attack: 13, range: 3 } }

  - name: A replacement is not limited
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, defense: 13 }
        guard: { seat: 1, at: E4, powers: [defend], defense: 19 }
    play: [hero close foe, [3, 5]]
    expect: { foe: { click: 1 } }

  - name: No value falls below 0
    position:
      figures:
        hero: { at: C4, damage: 1, traits: [{ name: Feeble, modifiers: [{ value: damage, by: -3 }] }] }
        foe: { seat: 1, at: H4 }
    expect: { hero: { damage: 0 } }

  - name: A minimum range applies after the modifiers
    position:
      figures:
        hero:
          at: A4
          powers: [outwit]
          range: 5
          traits:
            - { name: Myopic, modifiers: [{ value: range, by: -2 }] }
        foe: { seat: 1, at: G4, powers: [charge] }
        far: { seat: 1, at: H1, powers: [charge] }
    play:
      - hero outwit
      - offer: foe
      - refuse: far

  - name: Copies of a unique modifier count once, and others add up
    position:
      figures:
        hero: { at: C4 }
        pal:
          at: C3
          traits:
            - name: Drill
              modifiers:
                [{ value: attack, by: 1, for: friends, unique: true }, { value: speed, by: 1, for: friends }]
        scout:
          at: C5
          traits:
            - name: Drill
              modifiers:
                [{ value: attack, by: 1, for: friends, unique: true }, { value: speed, by: 1, for: friends }]
        foe: { seat: 1, at: H4 }
    expect: { hero: { attack: 11, speed: 10 } }

  - name: Copies of a unique modifier count once on the action total
    position:
      figures:
        pal:
          at: C3
          traits:
            - { name: Planner, modifiers: [{ value: action-total, by: 1, unique: true }] }
        scout:
          at: C5
          traits:
            - { name: Planner, modifiers: [{ value: action-total, by: 1, unique: true }] }
        foe: { seat: 1, at: H4 }
    expect: { actions-left: 4 }
