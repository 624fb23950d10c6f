version: 1
game: heroclix
cases:
  - name: It deals 1 to each adjacent enemy for free, once a turn
    position:
      figures:
        hero: { at: C4, powers: [poison] }
        pal: { at: B4 }
        foe: { seat: 1, at: D4 }
        thug: { seat: 1, at: D5 }
        far: { seat: 1, at: E4 }
    play:
      - hero poison
      - expect: { foe: { click: 2 }, thug: { click: 2 }, far: { click: 1 }, pal: { click: 1 } }
      - expect: { hero: { tokens: 0 }, actions-left: 3 }
      - hero
      - refuse: poison

  - name: Toughness stops it, and Super Senses does not
    position:
      figures:
        hero: { at: C4, powers: [poison] }
        foe: { seat: 1, at: D4, powers: [toughness] }
        thug: { seat: 1, at: D5, powers: [super-senses] }
    play: [hero poison]
    expect: { foe: { click: 1 }, thug: { click: 2 } }

  - name: It cannot follow a move
    position:
      figures:
        hero: { at: A4, powers: [poison, sidestep] }
        foe: { seat: 1, at: D4 }
    play:
      - hero sidestep C4
      - hero
      - offer: close
      - refuse: poison

  - name: It cannot follow being carried
    position:
      figures:
        hero: { at: A4, powers: [poison] }
        flier: { at: A5, symbols: [flight] }
        foe: { seat: 1, at: E4 }
    play:
      - flier move carry:hero C5 D4
      - refuse: hero

  - name: It can follow a failed break away
    position:
      figures:
        hero: { at: C4, powers: [poison] }
        foe: { seat: 1, at: D4 }
    play: [hero move A4, [1], hero poison]
    expect: { foe: { click: 2 } }

  - name: It cannot follow being placed by Telekinesis
    position:
      figures:
        hero: { at: A4, powers: [poison] }
        lifter: { at: A6, powers: [telekinesis] }
        foe: { seat: 1, at: E4 }
    play:
      - lifter telekinesis hero D4
      - hero
      - offer: close
      - refuse: poison
