version: 1
game: horrorclix
cases:
  - name: A hit gives a token and no damage
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 immobilize }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul close:immobilize hag
      - [3, 3]
    expect: { hag: { click: 1, tokens: 1 } }

  - name: At range it gives each target hit a token, but never a third
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, range: 6, targets: 2, attack: 10 immobilize }
        Hag: { seat: 1, at: E4 }
        Imp: { at: E7, seat: 1, tokens: 2 }
    play:
      - ghoul range:immobilize hag imp
      - [3, 3]
    expect: { hag: { tokens: 1 }, imp: { tokens: 2, click: 1 } }
