version: 1
game: horrorclix
cases:
  - name: Against Insanity 3, a 2 is insane
    rule-set: base
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, damage: 2 insanity 3 }
        Hag: { seat: 1, at: L5 }
    play:
      - [2]
    expect: { ghoul: { insane: true }, prompt: action, seat: 1 }

  - name: Against Insanity 3, a 3 is not
    rule-set: base
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, damage: 2 insanity 3 }
        Hag: { seat: 1, at: L5 }
    play:
      - [3]
    expect: { ghoul: { insane: false }, seat: 0 }

  - name: The opponent turns it on a friend, outside the allowance, and it recovers with the turn
    rule-set: base
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, damage: 2 insanity 3 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: E4 }
    play:
      - [1]
      - close imp
      - [3, 3]
      - expect: { imp: { click: 3 }, ghoul: { tokens: 1 }, actions-left: 2 }
      - refuse: [ghoul]
      - end-turn
    expect: { ghoul: { insane: false, tokens: 1 } }

  - name: It leaves its cabal
    rule-set: base
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, damage: 2 insanity 3, cabal: Moon, cabal-powers: [pack-tactics] }
        Hag: { seat: 1, at: L5 }
        Imp: { at: A8, cabal: Moon }
    play:
      - [1]
    expect: { ghoul: { powers: [] }, imp: { powers: [] }, prompt: action }

  - name: With two tokens it has no action
    rule-set: base
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, damage: 2 insanity 3, tokens: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - [1]
    expect: { prompt: figure, seat: 0 }

  - name: One that had nothing to do is not its player's to use later
    rule-set: base
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, speed: hourglass, damage: 2 insanity 3 }
        Imp: { at: G4 }
        Jinx: { at: A8 }
        Hag: { seat: 1, at: L5 }
    play:
      - [1]
      - imp move E4
      - refuse: [ghoul]
      - offer: [jinx]
