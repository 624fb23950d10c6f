version: 1
game: horrorclix
cases:
  - name: It deals 1 to each adjacent opponent, which can be reduced, for no action
    rule-set: base
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, damage: 2 area }
        Hag: { seat: 1, at: E4 }
        Imp: { at: D5, seat: 1, defense: 16 unstoppable }
        Jinx: { at: C4 }
    expect:
      { hag: { click: 2 }, imp: { click: 1 }, jinx: { click: 1 }, ghoul: { tokens: 0 }, actions-left: 2 }

  - name: It works once
    rule-set: base
    position:
      start: turn-start
      crypts: [[second-wind]]
      monsters:
        Ghoul: { at: D4, damage: 2 area }
        Hag: { seat: 1, at: E4 }
    play:
      - area:ghoul
      - refuse: ["area:ghoul"]
      - done
    expect: { hag: { click: 2 } }
