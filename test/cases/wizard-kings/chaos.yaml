version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  entered: [A1-B1]
cases:
  - name: A Demon pays a step for its power, which cannot eliminate
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: Demon(3) } }
        - { force: feudal, blocks: { B1: Levy(3) } }
    play:
      - { offer: fire, answer: hellfire levy }
      - [1, 2, 3, 3]
    expect: { blocks: { B1: "Demon(2), Levy(1)" } }

  - name: A Dragon's power is spread
    rule-set: base
    position:
      seats:
        - { force: elves, blocks: { A1: Dragon(4) } }
        - { force: feudal, blocks: { B1: "Levy(4), Pikeman(2)" } }
    play:
      - dragonfire
      - [1, 3, 4, 4, 5, 6]
    expect: { blocks: { B1: "Dragon(3), Levy(2), Pikeman(2)" } }

  - name: A Kraken's is four dice at F2
    rule-set: base
    position:
      hexes: "~ . . ."
      seats:
        - { force: dwarves, blocks: { A1: Kraken(4) } }
        - { force: feudal, blocks: { B1: Levy(4) } }
    play:
      - crush levy
      - [2, 3, 3, 3]
    expect: { blocks: { B1: "Kraken(3), Levy(3)" } }
