version: 1
game: horrorclix
cases:
  - name: Each round is rolled for
    position:
      start: round-start
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: G8, seat: 2 }
    play:
      - [2, 2]
      - [3, 3]
      - [5, 5]
      - expect: { order: [2, 1, 0], active: 2 }
      - end-turn
    expect: { active: 1 }

  - name: Only tied players roll off, however high they then roll
    position:
      start: round-start
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: G8, seat: 2 }
    play:
      - [2, 2]
      - [3, 3]
      - [1, 3]
      - [4, 4]
      - [4, 4]
      - [5, 5]
      - [6, 6]
    expect: { order: [1, 2, 0] }

  - name: Off, the first round's order stays
    rules: { round-initiative: off }
    position:
      start: set-up
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [1, 1]
      - [6, 6]
      - A1 B1
    expect: { order: [1, 0], round: 2, active: 1, prompt: figure }
