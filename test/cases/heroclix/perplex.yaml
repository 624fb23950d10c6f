version: 1
game: heroclix
cases:
  - name: It raises a friend's value for free, once a turn, until its player's next turn
    position:
      figures:
        hero: { at: A4, powers: [perplex] }
        pal: { at: C4 }
        foe: { seat: 1, at: L4 }
    play:
      - hero perplex pal raise-attack
      - expect: { pal: { attack: 11 }, hero: { tokens: 0 }, actions-left: 3 }
      - end-turn
      - expect: { pal: { attack: 11 } }
      - end-turn
    expect: { pal: { attack: 10 } }

  - name: It is used once a turn, and may raise its own damage
    position:
      figures:
        hero: { at: A4, powers: [perplex] }
        foe: { seat: 1, at: L4 }
    play:
      - hero perplex hero raise-damage
      - expect: { hero: { damage: 3 } }
      - hero
      - refuse: perplex

  - name: It lowers an enemy's value within 6 squares and line of fire
    position:
      figures:
        hero: { at: A4, powers: [perplex] }
        foe: { seat: 1, at: G4, range: 6 }
        far: { seat: 1, at: H1 }
        screened: { seat: 1, at: A8 }
        screen: { seat: 1, at: A6 }
    play:
      - hero perplex
      - refuse: far screened
      - foe lower-range
    expect: { foe: { range: 5 } }

  - name: Two of them add up
    position:
      figures:
        hero: { at: A4, powers: [perplex] }
        pal: { at: A5, powers: [perplex] }
        foe: { seat: 1, at: D4 }
    play: [hero perplex foe lower-defense, pal perplex foe lower-defense]
    expect: { foe: { defense: 14 } }

  - name: The change stays when the target's dial turns
    position:
      figures:
        hero: { at: C4, powers: [perplex], damage: 1 }
        foe: { seat: 1, at: D4, dial: [[8, 10, 17, 2], [8, 10, 15, 2]] }
    play: [hero perplex foe lower-defense, hero close foe, [2, 4]]
    expect: { foe: { click: 2, defense: 14 } }
