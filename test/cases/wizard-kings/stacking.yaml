version: 1
game: wizard-kings
position:
  hexes: ". f . . . ."
cases:
  - name: A forest holds four, though a fifth may pass through
    position:
      seats:
        - { force: elves, blocks: { A1: Glader(1), B1: "Glader(2), Glader(3), Treek(1), Treek(2)" } }
        - { force: orcs, blocks: { F1: Orc(1) } }
    play:
      - glader
      - { refuse: B1, offer: C1 }

  - name: A clear hex holds six
    position:
      hexes: ". . . . . ."
      seats:
        - {
            force: orcs,
            blocks: { A1: "Orc(4), Orc(3)", B1: "Goblin(1), Goblin(1), Goblin(1), Goblin(1), Goblin(1)" },
          }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - orc B1 orc-2
      - refuse: B1

  - name: Forts and treasure are not counted, and treasure needs no room
    position:
      seats:
        - {
            force: elves,
            blocks: { A1: "Glader(1), Gold(1)", B1: "Haven(1), Silver(1), Glader(3), Treek(1), Treek(2)" },
          }
        - { force: orcs, blocks: { F1: Orc(1) } }
    play:
      - glader B1 gold
      - offer: B1

  - name: Each player has the limit to themselves
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: "Glader(2), Glader(3), Treek(1), Treek(2)" } }
    play:
      - orc
      - offer: B1

  - name: Nothing can be raised in a full hex but a fort or treasure
    position:
      cities: [{ at: B1, value: 3 }]
      phase: income
      seats:
        - { force: elves, blocks: { B1: "Glader(2), Glader(3), Treek(1), Treek(2)" } }
        - { force: orcs, blocks: { F1: Orc(1) } }
    play:
      - B1
      - { refuse: new-glader-1, offer: [new-castle-1, new-silver-1, add-1-glader] }
