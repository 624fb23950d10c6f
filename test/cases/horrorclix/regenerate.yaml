version: 1
game: horrorclix
cases:
  - name: A 5 heals 3
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, click: 6, speed: 8 regenerate }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul regenerate
      - [5]
    expect: { ghoul: { click: 3, tokens: 1, at: D4 } }

  - name: A 1 heals nothing
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, click: 3, speed: 8 regenerate }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul regenerate
      - [1]
    expect: { ghoul: { click: 3 } }
