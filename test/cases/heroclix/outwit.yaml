version: 1
game: heroclix
cases:
  - name: An enemy loses one power, for free, until its player's next turn
    position:
      figures:
        hero: { at: C4, powers: [outwit] }
        foe: { seat: 1, at: D4, powers: [toughness, charge] }
    play:
      - hero outwit foe toughness
      - hero close foe
      - [3, 4]
      - end-turn
      - expect: { foe: { click: 3, powers: [charge] } }
      - end-turn
    expect: { foe: { powers: [charge, toughness] } }

  - name: The target is an enemy within 6 squares and line of fire
    position:
      figures:
        hero: { at: A4, powers: [outwit] }
        pal: { at: A6, powers: [charge] }
        foe: { seat: 1, at: G4, powers: [charge] }
        far: { seat: 1, at: H1, powers: [charge] }
        screened: { seat: 1, at: A8, powers: [charge] }
    play:
      - hero outwit
      - offer: foe
      - refuse: far screened pal

  - name: A power that is not showing yet can be named
    position:
      figures:
        hero: { at: C4, powers: [outwit], damage: 1 }
        foe: { seat: 1, at: D4, dial: [[8, 10, 16, 2], [8, 10, 16 toughness, 2]] }
    play: [hero outwit foe toughness, hero close foe, [3, 4]]
    expect: { foe: { click: 2, powers: [] } }

  - name: A special power goes with all that it gives
    position:
      figures:
        hero: { at: C4, powers: [outwit] }
        foe:
          seat: 1
          at: D4
          defense: 16 plating
          special-powers:
            - { name: Plating, powers: [toughness], modifiers: [{ value: attack, by: 1 }] }
    play: [hero outwit foe plating]
    expect: { foe: { powers: [], attack: 10 } }

  - name: Outwitting an Outwit gives back what it took
    position:
      figures:
        hero: { at: A4, powers: [outwit] }
        foe: { seat: 1, at: D4, powers: [toughness] }
        sage: { seat: 1, at: D6, powers: [outwit] }
    play:
      - hero outwit foe toughness
      - expect: { foe: { powers: [] } }
      - end-turn
      - sage outwit hero outwit
    expect: { foe: { powers: [toughness] } }

  - name: An outwitted leader gives no extra action
    position:
      figures:
        hero: { at: A4, powers: [outwit] }
        chief: { seat: 1, at: D4, powers: [leadership] }
    play: [hero outwit chief leadership end-turn]
    expect: { active: 1, actions-left: 3 }

  - name: Naming Probability Control shuts a figure out of its team's rerolls
    position:
      themes: [null, Watch]
      figures:
        hero: { at: C4, powers: [outwit] }
        foe: { seat: 1, at: D4, keywords: [Watch] }
        pal: { seat: 1, at: C7, keywords: [Watch] }
    play:
      - hero outwit foe probability-control
      - hero close foe
      - [3, 4]
      - offer: themed-rerolls:pal
      - refuse: themed-rerolls:foe
