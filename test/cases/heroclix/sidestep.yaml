version: 1
game: heroclix
cases:
  - name: It moves up to 2 squares for free, once a turn
    position:
      figures:
        hero: { at: C4, powers: [sidestep] }
        foe: { seat: 1, at: L4 }
    play:
      - hero sidestep
      - refuse: F4
      - E4
      - expect: { hero: { at: E4, tokens: 0 }, actions-left: 3 }
      - hero
      - offer: move
      - refuse: sidestep

  - name: It works with two tokens, and with no speed
    position:
      figures:
        hero: { at: C4, powers: [sidestep], tokens: 2, speed: 0 }
        foe: { seat: 1, at: L4 }
    play: [hero sidestep E4 end-turn]
    expect: { hero: { at: E4, tokens: 0 } }

  - name: Starting in hindering terrain does not shorten it
    position:
      map:
        terrain: |
          % . . . . .
      figures:
        hero: { at: A1, powers: [sidestep] }
        foe: { seat: 1, at: F1 }
    play: [hero sidestep C1]
    expect: { hero: { at: C1 } }

  - name: It must break away
    position:
      figures:
        hero: { at: C4, powers: [sidestep] }
        foe: { seat: 1, at: D4 }
    play: [hero sidestep A4, [3]]
    expect: { hero: { at: C4, tokens: 0 } }
