version: 1
game: heroclix
cases:
  - name: A figure carries a smaller friend at -1 speed, and sets it down adjacent
    position:
      figures:
        hero: { at: A4, speed: 4 }
        mite: { at: A5, size: tiny }
        foe: { seat: 1, at: L8 }
    play:
      - hero move carry:mite
      - refuse: E4
      - D4
      - refuse: F4 D4
      - E4
    expect: { hero: { at: D4 }, mite: { at: E4, tokens: 0 } }

  - name: The friend is adjacent and smaller
    position:
      figures:
        hero: { at: A4 }
        mite: { at: A5, size: tiny }
        pal: { at: A3 }
        distant: { at: C4, size: tiny }
        foe: { seat: 1, at: L8 }
    play:
      - hero move
      - offer: carry:mite
      - refuse: carry:pal carry:distant

  - name: Without Passenger it takes only one
    position:
      figures:
        hero: { at: A4 }
        mite: { at: A5, size: tiny }
        gnat: { at: A3, size: tiny }
        foe: { seat: 1, at: L8 }
    play:
      - hero move carry:mite
      - refuse: carry:gnat

  - name: The passenger has free actions, but no costed one
    position:
      figures:
        hero: { at: A4 }
        mite: { at: A5, powers: [perplex], size: tiny }
        foe: { seat: 1, at: L8 }
    play:
      - hero move carry:mite D4 E4
      - mite
      - offer: perplex
      - refuse: move

  - name: A friend that has already acted can be carried
    position:
      figures:
        hero: { at: A4 }
        mite: { at: A6, size: tiny }
        foe: { seat: 1, at: L8 }
    play: [mite move A5, hero move carry:mite D4 E4]
    expect: { mite: { at: E4, tokens: 1 } }

  - name: The passenger does not break away
    position:
      figures:
        hero: { at: A4 }
        mite: { at: B4, size: tiny }
        foe: { seat: 1, at: C4 }
    play: [hero move carry:mite A1 B1]
    expect: { mite: { at: B1 } }

  - name: A carrier that fails to break away carries nobody
    position:
      figures:
        hero: { at: B4 }
        mite: { at: A4, size: tiny }
        foe: { seat: 1, at: C4 }
    play:
      - hero move carry:mite B1
      - [1]
      - expect: { mite: { at: A4 } }
      - mite
      - offer: move

  - name: Passenger:2 takes two of its own size who do not fly, at -1 each
    position:
      figures:
        van: { at: B4, passengers: 2, speed: 5 }
        pal: { at: A3 }
        scout: { at: A4 }
        spare: { at: A5 }
        flier: { at: B5, symbols: [flight] }
        ogre: { at: B3, size: giant }
        foe: { seat: 1, at: L8 }
    play:
      - van move
      - refuse: carry:flier carry:ogre
      - carry:pal carry:scout
      - refuse: carry:spare F4
      - E4 F4 F5
    expect: { pal: { at: F4 }, scout: { at: F5 } }

  - name: A figure that holds an object neither carries nor is carried
    position:
      figures:
        hero: { at: A4, holding: light, symbols: [flight] }
        flier: { at: B4, symbols: [flight] }
        pal: { at: A5 }
        holder: { at: B3, holding: light }
        foe: { seat: 1, at: L8 }
    play:
      - hero move
      - refuse: carry:pal
      - A4
      - flier move
      - offer: carry:pal
      - refuse: carry:holder

  - name: A carrier picks up no object
    position:
      objects: [{ weight: light, at: B4 }]
      figures:
        hero: { at: A4 }
        mite: { at: A5, size: tiny }
        foe: { seat: 1, at: L8 }
    play:
      - hero move
      - offer: pick-up:light-object-1
      - carry:mite
      - refuse: pick-up:light-object-1
