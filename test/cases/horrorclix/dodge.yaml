version: 1
game: horrorclix
cases:
  - name: A 5 evades a close hit
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, defense: 16 dodge }
    play:
      - ghoul close hag
      - [3, 3]
      - [5]
    expect: { hag: { click: 1 } }

  - name: A 4 does not
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, defense: 16 dodge }
    play:
      - ghoul close hag
      - [3, 3]
      - [4]
    expect: { hag: { click: 3 } }

  - name: It is no use against a shot
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, range: 6 }
        Hag: { seat: 1, at: E4, defense: 16 dodge }
    play:
      - ghoul range hag
      - [3, 3]
    expect: { hag: { click: 3 } }
