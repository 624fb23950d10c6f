version: 1
game: dungeons
cases:
  - name: A shooter that damages it takes 1, even in killing it
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8 }
        orc: { at: E1, defense: 15 magic-retaliation, clicks: 2 }
    play:
      - hero shoot orc
      - [3, 4]
    expect: { hero: { click: 1 }, orc: { status: pool } }
  - name: Two Magic Retaliations do not answer each other
    position:
      figures:
        hero: { seat: 0, at: B2, defense: 15 magic-retaliation }
        orc: { at: C2, defense: 15 magic-retaliation }
    play:
      - hero close orc
      - [3, 4]
    expect: { hero: { click: 1 }, orc: { click: 2 } }
  - name: Two Magic Retaliations, swept together, deal 1 each
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 sweep }
        orc: { at: C2, defense: 15 magic-retaliation }
        rat: { at: A2, defense: 15 magic-retaliation }
    play:
      - hero sweep orc
      - [3, 4]
    expect: { hero: { click: 2 } }
  - name: A miss is not answered
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { at: C2, defense: 15 magic-retaliation }
    play:
      - hero close orc
      - [1, 2]
    expect: { hero: { click: 0 } }
