version: 1
game: heroclix
cases:
  - name: Players take whole turns, and two make a round
    position:
      turn: 1
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: H4 }
    play:
      - expect: { round: 1, active: 0 }
      - refuse: foe
      - end-turn
      - expect: { round: 1, active: 1 }
      - refuse: hero
      - end-turn
    expect: { round: 2, active: 0 }

  - name: Timed effects end before anything happens at the start of the turn
    position:
      figures:
        chief: { at: C4, powers: [leadership], points: 100 }
        sage: { at: C5, powers: [perplex], tokens: 1 }
        foe: { seat: 1, at: H4 }
    play: [sage perplex sage raise-attack, sage move C5, end-turn end-turn]
    expect: { roll: leadership, sage: { attack: 10 } }

  - name: Only the active player's figures clear
    position:
      figures:
        hero: { at: C4, tokens: 1 }
        foe: { seat: 1, at: H4, tokens: 1 }
    play: [end-turn]
    expect: { hero: { tokens: 0 }, foe: { tokens: 1 } }
