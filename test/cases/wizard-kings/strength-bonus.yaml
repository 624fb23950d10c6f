version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  entered: [A1-B1]
cases:
  - name: Frenzy adds a die for the whole battle, and cannot be added twice
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: "Shakla(4), Orc(2)" } }
        - { force: elves, blocks: { B1: Treek(4) } }
    play:
      - frenzy orc fire
      - [6, 6, 6]
      - pass
      - { refuse: frenzy, answer: pass fire }
      - [1, 2, 6]
    expect: { blocks: { B1: "Orc(2), Shakla(3), Treek(2)" } }

  - name: Crusade strengthens every friend, and adds nothing to Bless
    rule-set: base
    position:
      seats:
        - { force: feudal, blocks: { A1: "Wizard(4), Apprentice(1), Knight(1), Levy(1)" } }
        - { force: elves, blocks: { B1: Treek(4) } }
    play:
      - pass bless knight fire
      - [6, 6]
      - pass fire
      - [6]
      - crusade fire
      - [6, 6]
      - pass fire
      - [1, 1]
    expect: { blocks: { B1: "Knight(1), Levy(1), Wizard(1), Treek(2)" } }

  - name: The bonus ends with the battle
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: "Shakla(4), Orc(1)" } }
        - { force: elves, blocks: { B1: Treek(1), C1: Treek(4) } }
    play:
      - frenzy orc fire
      - [1, 6]
      - done done done
      - [6, 6]
      - [1, 1]
      - orc C1 done done fire
      - [1]
    expect: { blocks: { C1: "Orc(1), Treek(3)" } }
