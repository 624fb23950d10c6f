version: 1
game: heroclix
cases:
  - name: A lone target takes normal damage, at its printed defense and with no powers
    position:
      figures:
        hero: { at: C4, powers: [pulse-wave], range: 6, damage: 3 }
        foe:
          seat: 1
          at: F4
          powers: [energy-shield-deflection, shape-change, super-senses, invulnerability]
    play: [hero pulse-wave, [2, 4]]
    expect:
      foe: { click: 4, powers: [energy-shield-deflection, invulnerability, shape-change, super-senses] }

  - name: Several are dealt 1 each, friends and those behind others included, within half range
    position:
      figures:
        hero: { at: C4, powers: [pulse-wave], range: 5, damage: 3 }
        pal: { at: C6 }
        foe: { seat: 1, at: D4, powers: [toughness] }
        behind: { seat: 1, at: F4 }
        far: { seat: 1, at: G4 }
    play: [hero pulse-wave, [3, 4]]
    expect:
      hero: { click: 1 }
      pal: { click: 2 }
      foe: { click: 2 }
      behind: { click: 2 }
      far: { click: 1 }

  - name: It needs an enemy in range
    position:
      figures:
        hero: { at: C4, powers: [pulse-wave], range: 6 }
        pal: { at: C6 }
        foe: { seat: 1, at: G4 }
    play:
      - hero
      - offer: range
      - refuse: pulse-wave

  - name: Hindering terrain gives no cover, and Stealth no hiding place
    position:
      map:
        terrain: |
          . . . %
      figures:
        hero: { at: A1, powers: [pulse-wave], range: 6 }
        foe: { seat: 1, at: D1, powers: [stealth] }
    play: [hero pulse-wave, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: A figure behind a wall is no target
    position:
      map:
        terrain: |
          . . . . .
        walls: [A1|B1]
      figures:
        hero: { at: C1, powers: [pulse-wave], range: 6 }
        safe: { seat: 1, at: A1 }
        foe: { seat: 1, at: E1 }
    play: [hero pulse-wave, [3, 4]]
    expect: { safe: { click: 1 }, foe: { click: 3 } }

  - name: Probability Control works only from outside the wave
    position:
      figures:
        hero: { at: C4, powers: [pulse-wave], range: 4 }
        inside: { seat: 1, at: E4, powers: [probability-control] }
        outside: { seat: 1, at: C8, powers: [probability-control] }
    play:
      - hero pulse-wave
      - [3, 4]
      - offer: probability-control:outside
      - refuse: probability-control:inside

  - name: A figure in the wave loses its immunity to knock back
    position:
      figures:
        hero: { at: C4, powers: [pulse-wave], range: 4 }
        foe: { seat: 1, at: D4, powers: [charge] }
    play: [hero pulse-wave, [4, 4], push]
    expect: { foe: { at: F4 } }

  - name: Perplex from a figure in the wave ends
    position:
      figures:
        hero: { at: C4, powers: [pulse-wave], range: 4 }
        pal: { at: C5, powers: [perplex] }
        foe: { seat: 1, at: E4 }
    play: [pal perplex hero raise-attack, hero pulse-wave, [2, 3]]
    expect: { foe: { click: 1 }, hero: { attack: 10 } }

  - name: Card text is lost in the wave too
    position:
      figures:
        hero: { at: C4, powers: [pulse-wave], range: 4 }
        foe:
          seat: 1
          at: E4
          traits:
            - { name: Gloom, modifiers: [{ value: attack, by: -2, for: adjacent-enemies }] }
    play:
      - edit: { type: place, figure: foe, at: D4 }
      - expect: { hero: { attack: 8 } }
      - hero pulse-wave
      - [2, 4]
    expect: { foe: { click: 3 } }

  - name: An Earthbound figure cannot use it next to an enemy
    position:
      figures:
        hero: { at: C4, powers: [pulse-wave, earthbound-neutralized], range: 4 }
        foe: { seat: 1, at: D4 }
    play:
      - hero
      - offer: close
      - refuse: pulse-wave
