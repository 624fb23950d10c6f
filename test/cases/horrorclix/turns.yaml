version: 1
game: horrorclix
cases:
  - name: Preview, suspense and action come in order, and then play passes on
    rule-set: base
    position:
      start: turn-start
      victims: [{ at: H8, face-down: true }, { at: H1, face-down: true }]
      crypts: [[second-wind]]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
    play:
      - expect: { prompt: preview }
      - done
      - expect: { prompt: reveal }
      - victim-1
      - [1]
      - skip
      - end-turn
    expect: { active: 1, prompt: reveal }

  - name: The player orders the preview effects
    rule-set: base
    position:
      start: turn-start
      crypts: [[second-wind]]
      monsters:
        Ghoul: { at: D4, click: 2, dial: [[8, 10, 16, 2], [8, 10, 16, 2 area]] }
        Hag: { seat: 1, at: E4 }
    play:
      - second-wind:ghoul
    expect: { hag: { click: 1 }, ghoul: { click: 1 } }

  - name: A player with nothing left is passed over
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, clicks: 1 }
        Imp: { at: L8, seat: 2 }
    play:
      - ghoul close hag
      - [3, 3]
      - end-turn
    expect: { active: 2 }
