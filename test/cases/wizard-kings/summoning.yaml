version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  entered: [A1-B1]
cases:
  - name: A summoned block acts in the same round, and goes back when the battle ends
    rule-set: base
    position:
      seats:
        - { force: undead, blocks: { A1: Necrom(4) } }
        - { force: elves, blocks: { B1: Treek(1), D1: Treek(1) } }
    play:
      - raise-dead
      - expect: { blocks: { B1: "Necrom(2), Skeleton(3), Treek(1)" } }
      - fire
      - [1, 6, 6]
    expect: { blocks: { B1: Necrom(2) } }

  - name: It ignores stacking
    rule-set: base
    position:
      hexes: ". f . ."
      seats:
        - { force: elves, blocks: { A1: "Wicana(4), Glader(1), Glader(1), Glader(1)" } }
        - { force: orcs, blocks: { B1: Goblin(1) } }
    play:
      - wake-wood
    expect: { blocks: { B1: "Glader(1), Glader(1), Glader(1), Treek(3), Wicana(2), Goblin(1)" } }

  - name: It goes back to the pool when it leaves
    rule-set: base
    position:
      seats:
        - { force: undead, blocks: { A1: Necrom(4) } }
        - { force: elves, blocks: { B1: Treek(1) } }
    play:
      - raise-dead
      - { refuse: retreat-A1, answer: retreat-pool }
    expect: { blocks: { A1: null, B1: "Necrom(2), Treek(1)" } }

  - name: It must come from the pool
    rule-set: base
    position:
      seats:
        - {
            force: undead,
            blocks: { A1: Necrom(4), D1: "Skeleton(1), Skeleton(1), Skeleton(1), Skeleton(1)" },
          }
        - { force: elves, blocks: { B1: Treek(1) } }
    play:
      - refuse: raise-dead

  - name: Herald calls up to two blocks from next door, who fight and stay
    rule-set: base
    position:
      hexes: |
        . . .
         . . .
      seats:
        - {
            force: feudal,
            blocks: { A1: Wizard(4), C1: "Knight(3), Levy(4), Levy(3), Haven(1)", C2: Archer(3) },
          }
        - { force: orcs, blocks: { B1: Goblin(1), A2: Goblin(1) } }
    play:
      - herald
      - { refuse: [archer, haven], answer: knight levy }
      - fire
      - [1, 6, 6]
      - done
    expect: { blocks: { B1: "Knight(3), Levy(4), Wizard(2)", C1: "Haven(1), Levy(3)" } }

  - name: Herald keeps to hexside limits
    rule-set: base
    position:
      sides: { river: B1-C1 }
      seats:
        - { force: feudal, blocks: { A1: Wizard(4), C1: "Knight(3), Levy(4)" } }
        - { force: orcs, blocks: { B1: Goblin(1) } }
    play:
      - herald knight
      - { refuse: levy, offer: done }

  - name: A summoned block whose letter has passed waits for the next round
    rule-set: base
    position:
      seats:
        - force:
            name: Conjurers
            blocks:
              - { name: Novice, role: wizard, rating: B+, move: 2, cost: 1, steps: 3 }
              - { name: Imp, rating: A1, move: 2, cost: 1, steps: 2 }
            spells: [{ name: Conjure, effect: summon, block: Imp, steps: 2 }]
          blocks: { A1: Novice(3) }
        - { force: orcs, blocks: { B1: Goblin(1) } }
    play:
      - conjure
      - expect: { seat: 1 }
      - pass fire
      - [6, 6]
    expect: { combat-round: 2 }

  - name: Herald calls nobody out of another battle
    rule-set: base
    position:
      entered: [A1-B1, D1-C1]
      seats:
        - { force: feudal, blocks: { A1: Wizard(4), C1: Knight(3) } }
        - { force: orcs, blocks: { B1: Goblin(2), D1: Goblin(1) } }
    play:
      - { refuse: herald, offer: foes-begone }
