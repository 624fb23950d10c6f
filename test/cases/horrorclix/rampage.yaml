version: 1
game: horrorclix
cases:
  - name: A kill gives one more attack, and no third
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 rampage }
        Hag: { seat: 1, at: E4, clicks: 1 }
        Imp: { at: D5, seat: 1, clicks: 1 }
        Jinx: { at: C4, seat: 1 }
    play:
      - ghoul close:rampage hag
      - [3, 3]
      - close imp
      - [3, 3]
    expect: { imp: { status: dead }, jinx: { click: 1 }, ghoul: { tokens: 1 } }

  - name: A wound gives none
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 rampage }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul close:rampage hag
      - [3, 3]
    expect: { hag: { click: 3 }, prompt: figure }
