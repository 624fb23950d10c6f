version: 1
game: heroclix
cases:
  - name: It makes no range attack, not even with an object
    position:
      figures:
        hero: { at: A4, powers: [battle-fury], range: 6, holding: light }
        foe: { seat: 1, at: E4 }
    play:
      - hero
      - offer: move
      - refuse: range throw

  - name: It does not shoot terrain either
    position:
      map:
        terrain: |
          . . # .
      figures:
        hero: { at: A1, powers: [battle-fury], range: 6, damage: 3 }
        foe: { seat: 1, at: D1 }
    play:
      - hero
      - offer: move
      - refuse: destroy-range

  - name: It cannot be carried
    position:
      figures:
        flier: { at: A4, symbols: [flight] }
        brute: { at: A5, powers: [battle-fury] }
        pal: { at: A3 }
        foe: { seat: 1, at: L4 }
    play:
      - flier move
      - offer: carry:pal
      - refuse: carry:brute

  - name: It is immune to Incapacitate and Mind Control
    position:
      figures:
        hero: { at: C4, powers: [incapacitate, mind-control] }
        foe: { seat: 1, at: D4, powers: [battle-fury] }
    play:
      - hero
      - offer: close
      - refuse: incapacitate-close mind-control-close

  - name: Its target gets no Shape Change
    position:
      figures:
        hero: { at: C4, powers: [battle-fury] }
        foe: { seat: 1, at: D4, powers: [shape-change] }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 3 } }

  - name: It is immune to them at range too
    position:
      figures:
        hero: { at: A4, powers: [incapacitate, mind-control], range: 6 }
        foe: { seat: 1, at: D4, powers: [battle-fury] }
    play:
      - hero
      - offer: range
      - refuse: incapacitate-range mind-control-range
