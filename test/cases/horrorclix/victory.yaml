version: 1
game: horrorclix
cases:
  - name: Kills and victims are counted, but not a death in the hourglass phase
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, victims: 3, damage: 6 }
        Hag: { seat: 1, at: E4, points: 60, victims: 4 }
        Imp: { at: A8, damage: hourglass, clicks: 1 }
        Jinx: { at: G5, seat: 1, points: 45 }
    play:
      - ghoul close hag
      - [3, 3]
      - edit: { type: points, seat: 1, points: 90 }
      - end-turn
      - jinx move E5
      - end-turn
      - ghoul close jinx
      - [3, 3]
    expect: { imp: { status: dead }, scores: [135, 130], winners: [0] }

  - name: A self-inflicted death scores for the last opponent to hurt it
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, clicks: 3 }
    play:
      - ghoul close hag
      - [3, 3]
      - end-turn
      - hag close ghoul
      - [1, 1]
    expect: { scores: [50, 0], winners: [0] }

  - name: An insane monster scores nothing
    rule-set: base
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, damage: 2 insanity 3, clicks: 1 }
        Hag: { seat: 1, at: E4, defense: 16 acid-blood }
    play:
      - [1]
      - close hag
      - [3, 3]
    expect: { ghoul: { status: dead }, scores: [0, 0] }

  - name: A tie at the round limit goes to the cheaper army
    rule-set: base
    position:
      rounds: 2
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5, points: 49 }
    play:
      - end-turn end-turn
    expect: { winners: [1] }

  - name: A tie between equal armies is a draw
    rule-set: base
    position:
      rounds: 2
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
    play:
      - end-turn end-turn
    expect: { winners: [] }

  - name: The last player standing can still lose on points
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, clicks: 1, victims: 6 }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { scores: [50, 60], winners: [1] }
