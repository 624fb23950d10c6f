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

  - name: It strides as a flier does
    position:
      map:
        terrain: |
          . % # . . . . .
        elevation: |
          1 1 1 1 1 1 2 2
        walls: [E1|F1]
      figures:
        titan: { at: A1, size: colossal }
        foe: { seat: 1, at: D1 }
    play: [titan move H1]
    expect: { titan: { at: H1 } }

  - name: It shoots while next to an enemy, over high ground and outdoor terrain
    position:
      map:
        terrain: |
          . . . # % . .
        elevation: |
          1 1 2 1 1 1 1
      figures:
        titan: { at: A1, size: colossal, range: 6 }
        foe: { seat: 1, at: B1 }
        far: { seat: 1, at: G1 }
    play: [titan range far, [2, 4]]
    expect: { far: { click: 3 } }
