version: 1
game: horrorclix
cases:
  - name: Trap takes 1 off, and a tie is rolled off at the same penalty
    position:
      start: round-start
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, speed: 8 trap }
    play:
      - [4, 4]
      - [3, 4]
      - [3, 3]
      - [3, 3]
    expect: { order: [1, 0] }

  - name: Under the 5/6 version alone, it wins a tie
    position:
      start: round-start
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, speed: 8 trap-5-6 }
    play:
      - [4, 4]
      - [3, 4]
    expect: { order: [0, 1] }

  - name: The 5/6 version still takes 1 off
    position:
      start: round-start
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, speed: 8 trap-5-6 }
    play:
      - [4, 4]
      - [4, 4]
    expect: { order: [1, 0] }

  - name: Under both it loses only 1, and rolls off
    position:
      start: round-start
      monsters:
        Ghoul: { at: E4 }
        Hag: { seat: 1, at: D4, speed: 8 trap-5-6 }
        Imp: { at: F4, seat: 2, speed: 8 trap }
    play:
      - [4, 4]
      - [3, 4]
      - [1, 2]
    expect: { roll: initiative, seat: 0 }

  - name: Two that both win ties roll off
    position:
      start: round-start
      monsters:
        Ghoul: { at: D4, speed: 8 trap-5-6 }
        Hag: { seat: 1, at: E4, speed: 8 trap-5-6 }
    play:
      - [4, 4]
      - [4, 4]
      - [2, 2]
      - [5, 5]
    expect: { order: [1, 0] }

  - name: A racer in the start is not affected
    position:
      start: round-start
      monsters:
        Ghoul: { at: C3 }
        Hag: { seat: 1, at: D4, speed: 8 trap }
    play:
      - [4, 4]
      - [3, 4]
    expect: { order: [0, 1] }

  - name: A dead monster traps nobody
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, click: 6, speed: 8 trap }
    play:
      - ghoul close hag
      - [3, 3]
      - end-turn stay-dead end-turn
      - [4, 4]
      - [3, 4]
    expect: { order: [0, 1] }

  - name: A giant ignores it
    position:
      start: round-start
      monsters:
        Ghoul: { at: D4, symbols: [giant] }
        Hag: { seat: 1, at: E4, speed: 8 trap }
    play:
      - [4, 4]
      - [3, 4]
    expect: { order: [0, 1] }
