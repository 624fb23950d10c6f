version: 1
game: horrorclix
cases:
  - name: Two turns of acting make it vulnerable and unhurt, and it clears in the third
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move D5 end-turn end-turn
      - ghoul move D4
      - expect: { ghoul: { tokens: 2, vulnerable: true, click: 1 } }
      - end-turn end-turn
      - refuse: [ghoul]
      - end-turn
    expect: { ghoul: { tokens: 0 } }

  - name: Resting clears a single token, but not an opponent's
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, tokens: 1 }
        Hag: { seat: 1, at: L5, tokens: 1 }
    play:
      - end-turn
    expect: { ghoul: { tokens: 0 }, hag: { tokens: 1 } }
