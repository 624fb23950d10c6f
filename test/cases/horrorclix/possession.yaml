version: 1
game: horrorclix
cases:
  - name: It acts for the active player with two tokens, who scores its kill
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 possess }
        Hag: { seat: 1, at: E4, tokens: 2 }
        Imp: { at: F4, seat: 1, clicks: 1 }
    play:
      - ghoul close:possess hag
      - [3, 3]
      - close imp
      - [3, 3]
    expect: { hag: { side: 0, vulnerable: true }, imp: { status: dead }, scores: [50, 0] }

  - name: It takes 1 in the hourglass phase, and goes back
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 possess }
        Hag: { seat: 1, at: E4, tokens: 2 }
    play:
      - ghoul close:possess hag
      - [3, 3]
      - skip
      - end-turn
    expect: { hag: { side: 1, click: 2, tokens: 0 } }

  - name: It can be given one of the turn's actions too
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 possess }
        Hag: { seat: 1, at: E4, tokens: 2 }
    play:
      - ghoul close:possess hag
      - [3, 3]
      - skip
      - hag move H4
    expect: { hag: { at: H4 }, actions-left: 0 }

  - name: Its death scores nothing
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 possess }
        Hag: { seat: 1, at: E4, tokens: 2, clicks: 1 }
        Imp: { at: L8, seat: 1 }
    play:
      - ghoul close:possess hag
      - [3, 3]
      - skip
      - end-turn
    expect: { hag: { status: dead }, scores: [0, 0] }
