version: 1
game: wizard-kings
position:
  entered: [A1-B1]
  seats:
    - { force: orcs, blocks: { A1: Orc(4) } }
    - { force: elves, blocks: { B1: Ranger(3) } }
cases:
  - name: A Ranger's 3, 3, 4 is two hits in forest
    rule-set: base
    position:
      hexes: ". f"
    play:
      - fire
      - [3, 3, 4]
    expect: { blocks: { B1: "Orc(2), Ranger(3)" } }

  - name: And none in clear
    rule-set: base
    position:
      hexes: ". ."
    play:
      - fire
      - [3, 3, 4]
    expect: { blocks: { B1: "Orc(4), Ranger(3)" } }

  - name: Horse has it in clear, when attacking too
    rule-set: base
    position:
      hexes: ". ."
      seats:
        - { force: feudal, blocks: { A1: Knight(3) } }
        - { force: orcs, blocks: { B1: Troll(4) } }
    play:
      - fire
      - [4, 4, 5]
    expect: { blocks: { B1: "Knight(3), Troll(2)" } }

  - name: An amphibian has it in swamp
    rule-set: base
    position:
      hexes: ". s"
      seats:
        - { force: feudal, blocks: { A1: Levy(4) } }
        - { force: orcs, blocks: { B1: Troll(2) } }
    play:
      - fire
      - [4, 5]
    expect: { blocks: { B1: "Levy(3), Troll(2)" } }

  - name: A desert block has it in desert
    rule-set: base
    position:
      hexes: ". d"
      seats:
        - { force: feudal, blocks: { A1: Levy(4) } }
        - { force: undead, blocks: { B1: Skeleton(2) } }
    play:
      - fire
      - [3, 4]
    expect: { blocks: { B1: "Levy(3), Skeleton(2)" } }

  - name: A mountain block has none
    rule-set: base
    position:
      hexes: ". m"
      seats:
        - { force: feudal, blocks: { A1: Levy(4) } }
        - { force: orcs, blocks: { B1: Ogre(2) } }
    play:
      - fire
      - [4, 4]
    expect: { blocks: { B1: "Levy(4), Ogre(2)" } }

  - name: A corrected terrain table can give it one
    rule-set: base
    position:
      hexes: ". m"
      terrain:
        clear: &ground { limit: 2, natives: 2, stop: false, stack: 6 }
        forest: *ground
        swamp: *ground
        desert: *ground
        mountain: { limit: 0, natives: 2, stop: true, stack: 4, bonus: 1 }
        sea: *ground
        lake: *ground
        river: &side { limit: 2, natives: 2 }
        road: *side
        pass: *side
        flyers: 2
        voyage: 6
      seats:
        - { force: feudal, blocks: { A1: Levy(4) } }
        - { force: orcs, blocks: { B1: Ogre(2) } }
    play:
      - fire
      - [4, 5]
    expect: { blocks: { B1: "Levy(3), Ogre(2)" } }
