version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  entered: [A1-B1]
  seats:
    - { force: orcs, blocks: { A1: Orc(4) } }
    - { force: elves, blocks: { B1: Treek(4) } }
cases:
  - name: A Lowguard defending a castle in mountains has morale 3, rolls 4, and retreats
    position:
      hexes: ". m . ."
      cities: [{ at: B1, value: 1 }]
      seats:
        - { force: orcs, blocks: { A1: Ogre(4) } }
        - { force: dwarves, blocks: { B1: "Lowguard(4), Castle(1)" } }
    play:
      - fire
      - [1, 2, 3, 6]
      - lowguard pass pass
      - [4]
      - lowguard-to-C1
    expect:
      {
        events: [{ type: checks-morale, block: Lowguard(1), morale: 3, holds: false }],
        blocks: { B1: "Ogre(4), Castle(1)", C1: Lowguard(1) },
      }

  - name: On a 3 he stands, and the castle never rolls
    position:
      hexes: ". m . ."
      cities: [{ at: B1, value: 1 }]
      seats:
        - { force: orcs, blocks: { A1: Ogre(4) } }
        - { force: dwarves, blocks: { B1: "Lowguard(4), Castle(1)" } }
    play:
      - fire
      - [1, 2, 3, 6]
      - lowguard pass pass
      - [3]
    expect: { blocks: { B1: "Ogre(4), Castle(1), Lowguard(1)" }, combat-round: 2, roll: null }

  - name: Exactly half is enough, and morale is the cost per step
    play:
      - fire
      - [1, 2, 6, 6]
      - pass
      - [3]
      - treek-to-C1
    expect: { blocks: { C1: Treek(2) }, events: [{ type: checks-morale, morale: 2 }] }

  - name: Less than half is not
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: Treek(3) } }
    play:
      - fire
      - [1, 6, 6, 6]
      - pass
    expect: { combat-round: 2, roll: null }

  - name: The threshold is a setting
    rules: { morale: { threshold: 25 } }
    play:
      - fire
      - [1, 6, 6, 6]
      - pass
    expect: { roll: morale }

  - name: The check comes again after every round
    play:
      - fire
      - [1, 2, 6, 6]
      - pass
      - [2]
      - pass pass
    expect: { roll: morale, combat-round: 2 }

  - name: A block that fails and cannot retreat is eliminated
    position:
      hexes: ". . ~ ."
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: Treek(4), D1: Glader(1) } }
    play:
      - fire
      - [1, 2, 6, 6]
      - pass
      - [3]
    expect: { blocks: { B1: Orc(4), C1: null } }

  - name: Steps that retreated by choice count as lost
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: "Ranger(3), Treek(3)" } }
    play:
      - retreat-C1 pass pass
    expect: { roll: morale, seat: 1 }

  - name: Steps made to retreat do not
    position:
      seats:
        - { force: feudal, blocks: { A1: Wizard(4) } }
        - { force: elves, blocks: { B1: "Ranger(3), Treek(3)" } }
    play:
      - foes-begone
      - [2]
      - ranger pass
    expect: { roll: null, combat-round: 2 }

  - name: Unless the setting says so
    rules: { morale: { forced-retreats-count: on } }
    position:
      seats:
        - { force: feudal, blocks: { A1: Wizard(4) } }
        - { force: elves, blocks: { B1: "Ranger(3), Treek(3)" } }
    play:
      - foes-begone
      - [2]
      - ranger pass
    expect: { roll: morale, seat: 1 }

  - name: Steps paid for spells count as lost
    position:
      seats:
        - { force: orcs, blocks: { A1: Shakla(4) } }
        - { force: elves, blocks: { B1: Treek(4) } }
    play:
      - fireball treek
      - [6, 6, 6, 6, 6, 6]
      - pass
    expect: { roll: morale, seat: 0 }

  - name: Unless the setting says not
    rules: { morale: { spell-costs-count: off } }
    position:
      seats:
        - { force: orcs, blocks: { A1: Shakla(4) } }
        - { force: elves, blocks: { B1: Treek(4) } }
    play:
      - fireball treek
      - [6, 6, 6, 6, 6, 6]
      - pass
    expect: { roll: null, combat-round: 2 }

  - name: A haven does not roll, and gives no bonus
    position:
      seats:
        - { force: orcs, blocks: { A1: Ogre(4) } }
        - { force: elves, blocks: { B1: "Treek(4), Haven(1)" } }
    play:
      - fire
      - [1, 1, 1, 6]
      - treek pass pass
      - [2]
    expect: { events: [{ type: checks-morale, block: Treek(1), morale: 2 }], roll: null, combat-round: 2 }

  - name: Treasure does not roll, and its steps are not counted
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: "Treek(4), Silver(4)" } }
    play:
      - fire
      - [1, 2, 6, 6]
      - pass
      - [1]
    expect: { roll: null, combat-round: 2 }

  - name: The attacker has no bonus for the castle, but has one for its own terrain
    position:
      cities: [{ at: B1, value: 1 }]
      seats:
        - { force: elves, blocks: { A1: Rider(2) } }
        - { force: orcs, blocks: { B1: Great castle(1) } }
    play:
      - fire
      - [1]
      - pass
      - [4]
    expect: { events: [{ type: checks-morale, block: Rider(1), morale: 4, holds: true }] }

  - name: A castle that has fallen gives no bonus
    position:
      cities: [{ at: B1, value: 1 }]
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: "Treek(1), Castle(1)" } }
    play:
      - fire
      - [1, 6, 6, 6]
      - castle
      - pass
      - [3]
    expect: { events: [{ type: checks-morale, morale: 2, holds: false }] }

  - name: These retreats share the round's hexside limits
    position:
      sides: { river: B1-C1 }
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: "Ranger(3), Treek(3)" } }
    play:
      - retreat-C1 pass pass
      - [6]
    expect: { blocks: { B1: Orc(4), C1: Ranger(3) } }

  - name: Every block rolls before any retreats, and the owner picks who goes
    position:
      sides: { river: B1-C1 }
      seats:
        - { force: orcs, blocks: { A1: Ogre(4) } }
        - { force: elves, blocks: { B1: "Treek(4), Glader(4)" } }
    play:
      - pass fire
      - [1, 1, 1, 1]
      - pass
      - [6]
      - [6]
      - { offer: glader-to-C1, answer: treek-to-C1 }
    expect: { blocks: { B1: Ogre(4), C1: Treek(2) } }

  - name: The defender checks first, and if it runs the attacker need not
    play:
      - fire
      - [1, 2, 6, 6]
      - fire
      - [1, 1]
      - expect: { roll: morale, seat: 1 }
      - [6]
      - treek-to-C1
    expect: { blocks: { B1: Orc(2), C1: Treek(2) }, roll: null, prompt: regroup-block }

  - name: If it stands, the attacker checks
    play:
      - fire
      - [1, 2, 6, 6]
      - fire
      - [1, 1]
      - [1]
    expect: { roll: morale, seat: 0 }

  - name: No check is made once the other side is gone
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(2) } }
        - { force: elves, blocks: { B1: Ranger(1), D1: Glader(1) } }
    play:
      - fire
      - [1]
      - fire
      - [1]
    expect: { roll: null, prompt: regroup-block }

  - name: Round 3's check comes before the attacker's withdrawal
    play:
      - pass pass pass pass fire
      - [1, 2, 6, 6]
      - pass
      - [6]
      - treek-to-C1
    expect: { blocks: { B1: Orc(4), C1: Treek(2) } }

  - name: Starting steps include reserves
    position:
      entered: [A1-B1, C1-B1]
      seats:
        - { force: orcs, blocks: { A1: Ogre(4) } }
        - { force: elves, blocks: { B1: Treek(4), C1: Glader(4) } }
    play:
      - fire
      - [1, 1, 1, 6]
      - pass
    expect: { roll: null, combat-round: 2 }

  - name: Reserves roll with the rest
    position:
      entered: [A1-B1, C1-B1]
      seats:
        - { force: orcs, blocks: { A1: Ogre(4) } }
        - { force: elves, blocks: { B1: Treek(4), C1: Glader(2) } }
    play:
      - fire
      - [1, 1, 1, 6]
      - pass
      - [1]
      - [1]
    expect: { events: [{ type: checks-morale, block: Treek(1) }, { type: checks-morale, block: Glader(2) }] }

  - name: Starting steps leave out summoned blocks, and one that fails goes back to the pool
    position:
      seats:
        - { force: undead, blocks: { A1: Necrom(4) } }
        - { force: elves, blocks: { B1: Treek(4) } }
    play:
      - raise-dead pass
      - [1]
      - [6]
    expect: { events: [{ type: wavers, lost: 2, began: 4 }], blocks: { A1: null, B1: "Necrom(2), Treek(4)" } }
