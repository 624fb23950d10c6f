version: 1
game: heroclix
cases:
  - name: A figure in its starting area cannot be targeted in the first turn
    position:
      turn: 1
      figures:
        hero: { at: H4, powers: [outwit, perplex], range: 6 }
        foe: { seat: 1, at: K4, powers: [charge] }
    play:
      - hero
      - refuse: range outwit
      - perplex
      - offer: hero
      - refuse: foe

  - name: The first player's figures are safe in the second turn, unless they have left
    position:
      turn: 1
      figures:
        stayer: { at: B4 }
        runner: { at: B6 }
        foe: { seat: 1, at: F5, range: 6 }
    play:
      - stayer move B3
      - runner move C6 end-turn
      - foe range
      - offer: runner
      - refuse: stayer

  - name: A figure that leaves and comes back is not safe
    position:
      turn: 1
      figures:
        hero: { at: B4, powers: [sidestep] }
        foe: { seat: 1, at: F4, range: 6 }
    play: [hero sidestep C4, hero move B4 end-turn, foe range hero, [3, 4]]
    expect: { hero: { click: 3 } }

  - name: The shelter ends once both sides have had a turn
    position:
      turn: 2
      active: 1
      figures:
        hero: { at: H4, range: 6 }
        foe: { seat: 1, at: K4 }
    play: [end-turn, hero range foe, [3, 4]]
    expect: { foe: { click: 3 } }

  - name: It cannot be poisoned, blasted or lifted
    position:
      turn: 1
      figures:
        hero: { at: J4, powers: [poison, force-blast, telekinesis] }
        foe: { seat: 1, at: K4 }
    play:
      - hero
      - offer: move
      - refuse: close poison force-blast telekinesis

  - name: It is safe from an Energy Explosion beside it
    position:
      turn: 1
      figures:
        hero: { at: F4, powers: [energy-explosion], range: 6 }
        foe: { seat: 1, at: J4 }
        safe: { seat: 1, at: K4 }
    play: [hero energy-explosion foe, [3, 4]]
    expect: { foe: { click: 3 }, safe: { click: 1 } }

  - name: A hit that Mastermind passes to it does no damage
    position:
      turn: 1
      figures:
        hero: { at: I4 }
        boss: { seat: 1, at: J4, powers: [mastermind], points: 100 }
        safe: { seat: 1, at: K4 }
    play: [hero close boss, [3, 4], safe]
    expect: { boss: { click: 1 }, safe: { click: 1 } }

  - name: Its own friends may target it
    position:
      turn: 1
      figures:
        hero: { at: A4, powers: [perplex] }
        pal: { at: A6 }
        foe: { seat: 1, at: K4 }
    play: [hero perplex pal raise-speed]
    expect: { pal: { speed: 9 } }

  - name: It is safe from a Pulse Wave, and is not counted among its targets
    position:
      turn: 1
      figures:
        hero: { at: I4, powers: [pulse-wave], range: 6, damage: 3 }
        foe: { seat: 1, at: G4 }
        safe: { seat: 1, at: K4 }
    play: [hero pulse-wave, [3, 4]]
    expect: { foe: { click: 4 }, safe: { click: 1 } }
