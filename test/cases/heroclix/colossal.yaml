version: 1
game: heroclix
cases:
  - name: Its close attacks reach 3 squares, past a giant
    position:
      figures:
        titan: { at: C4, size: colossal }
        ogre: { at: D4, size: giant }
        foe: { seat: 1, at: F4 }
        far: { seat: 1, at: C8 }
    play:
      - titan close
      - offer: foe
      - refuse: far

  - name: It may act with two tokens, taking 1 unavoidable damage and not clearing
    position:
      figures:
        titan: { at: C4, powers: [willpower, invincible], size: colossal, tokens: 2 }
        foe: { seat: 1, at: L4 }
    play: [titan move D4 end-turn]
    expect: { titan: { click: 2, tokens: 2 } }

  - name: It clears if it rests, and a free action costs it nothing
    position:
      figures:
        titan: { at: C4, powers: [sidestep], size: colossal, tokens: 2 }
        foe: { seat: 1, at: L4 }
    play: [titan sidestep D4 end-turn]
    expect: { titan: { click: 1, tokens: 0 } }

  - name: It still has one costed action a turn
    position:
      figures:
        titan: { at: C4, size: colossal, tokens: 1 }
        foe: { seat: 1, at: L4 }
    play:
      - titan move D4
      - expect: { titan: { click: 2 } }
      - refuse: titan
