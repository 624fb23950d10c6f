version: 1
game: wizard-kings
own-rules:
  - {
      name: Volley,
      when: firepower,
      if: { block: { name: ranger, attacking: no }, combat-round: 1 },
      do: { add: 2 },
    }
  - {
      name: Fever,
      when: after-round,
      if: { block: { terrain: swamp, attacking: yes } },
      roll: { dice: 1d6, at-most: 2 },
      do: { hurt: 1 },
    }
position:
  hexes: ". ."
  entered: [A1-B1]
  seats:
    - { force: orcs, blocks: { A1: Orc(4) } }
    - { force: elves, blocks: { B1: Ranger(3) } }
cases:
  - name: A Ranger's firepower of 2 becomes 4 in the first round
    rule-set: base
    play: [fire, [3, 4, 5]]
    expect: { blocks: { B1: "Orc(2), Ranger(3)" } }

  - name: After a round in a swamp, only the attacker rolls
    rule-set: base
    position: { hexes: ". s" }
    play: [pass pass, [2]]
    expect: { blocks: { B1: "Orc(3), Ranger(3)" }, combat-round: 2 }

  - name: A kind of block has a power of its own
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - force:
            name: Slingers
            blocks:
              - {
                  name: Slinger,
                  rating: A1,
                  move: 2,
                  cost: 1,
                  steps: 4,
                  own-powers: [{ name: Hail, when: strength, do: { multiply: 2 } }],
                }
          blocks: { B1: Slinger(2) }
    play: [fire, [1, 1, 1, 2]]
    expect: { blocks: { B1: "Orc(1), Slinger(2)" } }
