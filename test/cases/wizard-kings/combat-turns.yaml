version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  entered: [A1-B1]
cases:
  - name: Letters go in the order A+, A, B+, B, C, whoever attacks
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: "Shakla(4), Apprentice(3), Goblin(4)" } }
        - { force: elves, blocks: { B1: "Ranger(3), Glader(4)" } }
    play:
      - pass
      - pass
      - pass
      - pass
      - pass
    expect:
      {
        events:
          [
            { block: Shakla(4) },
            { block: Ranger(3) },
            { block: Apprentice(3) },
            { block: Glader(4) },
            { block: Goblin(4) },
          ],
        combat-round: 2,
      }

  - name: Within a letter the defender goes first, and each player orders their own blocks
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: "Glader(4), Rider(3)" } }
    play:
      - expect: { seat: 1 }
      - { offer: [glader, rider], answer: rider pass }
      - pass
    expect: { seat: 0, prompt: combat-turn }
