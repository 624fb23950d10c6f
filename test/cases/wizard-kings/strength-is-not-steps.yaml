version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  entered: [A1-B1]
cases:
  - name: A block with one step and +1 Strength rolls two dice, and dies to one hit
    position:
      seats:
        - { force: orcs, blocks: { A1: "Shakla(1), Orc(1)", D1: Goblin(1) } }
        - { force: elves, blocks: { B1: Treek(4) } }
    play:
      - frenzy orc fire
      - [6, 6]
      - fire
      - [1, 6, 6, 6]
    expect: { blocks: { B1: Treek(4) } }

  - name: Hits are assigned by steps, not by Strength
    position:
      seats:
        - { force: orcs, blocks: { A1: "Shakla(1), Orc(2), Goblin(3)" } }
        - { force: elves, blocks: { B1: Treek(1) } }
    play:
      - frenzy orc fire
      - [6, 6, 6]
      - fire
      - [1]
    expect: { blocks: { B1: "Goblin(2), Orc(2), Treek(1)" }, prompt: combat-turn }
