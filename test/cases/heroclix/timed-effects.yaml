version: 1
game: heroclix
cases:
  - name: An effect ends when its source is knocked out
    position:
      figures:
        sage: { at: C4, powers: [perplex], clicks: 1 }
        pal: { at: C6 }
        foe: { seat: 1, at: D4 }
    play:
      - sage perplex pal raise-defense end-turn
      - expect: { pal: { defense: 17 } }
      - foe close sage
      - [3, 4]
    expect: { pal: { defense: 16 } }

  - name: An effect ends when its source turns past the power
    position:
      figures:
        sage: { at: C4, tokens: 1, dial: [[8, 10, 16, 2 outwit], [8, 10, 16, 2]] }
        foe: { seat: 1, at: F4, powers: [toughness] }
    play:
      - sage outwit foe toughness
      - expect: { foe: { powers: [] } }
      - sage move C5
    expect: { foe: { powers: [toughness] } }

  - name: An effect goes on when the next click has the power too
    position:
      figures:
        sage: { at: C4, tokens: 1, damage: 2 outwit }
        foe: { seat: 1, at: F4, powers: [toughness] }
    play: [sage outwit foe toughness, sage move C5]
    expect: { sage: { click: 2 }, foe: { powers: [] } }

  - name: An effect ends when its power is outwitted
    position:
      figures:
        sage: { at: C4, powers: [perplex] }
        foe: { seat: 1, at: F4, powers: [outwit] }
    play: [sage perplex sage raise-defense end-turn, foe outwit sage perplex]
    expect: { sage: { defense: 16 } }

  - name: An effect does not come back with the power
    position:
      figures:
        sage: { at: C4, tokens: 1, dial: [[8, 10, 16, 2 perplex], [8, 10, 16, 2]] }
        medic: { at: C6, powers: [support] }
        foe: { seat: 1, at: H4 }
    play: [sage perplex medic raise-speed, sage move C5, medic support sage, [3, 4], [1]]
    expect: { sage: { powers: [perplex] }, medic: { speed: 8 } }

  - name: An action that has begun is finished, though its power is lost
    # The boss passes its share of the blast back to the hero, before the thug is dealt its own.
    rule-set: keywords-2014
    position:
      figures:
        hero: { at: B4, range: 6, dial: [[8, 10 energy-explosion, 16, 1], [8, 10, 16, 1], [8, 10, 16, 1]] }
        boss: { at: C5, powers: [mastermind], points: 100 }
        foe: { seat: 1, at: D4 }
        thug: { seat: 1, at: E4 }
    play: [hero energy-explosion foe, [3, 4], hero]
    expect:
      thug: { click: 3 }
      hero: { powers: [] }
      events: [{ type: damaged, figure: hero }, { type: damaged, figure: thug }]
