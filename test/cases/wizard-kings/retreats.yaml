version: 1
game: wizard-kings
position:
  hexes: |
    . . .
     . . .
    . . .
  entered: [A2-B2]
cases:
  - name: A block retreats to a friendly or empty hex, but not to an enemy's, nor the way the enemy came
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A2: Orc(4), C2: Goblin(1) } }
        - { force: elves, blocks: { B2: Ranger(3), B1: Glader(1) } }
    play:
      - { offer: [retreat-B1, retreat-C1], refuse: [retreat-C2, retreat-A2], answer: retreat-B1 }
    expect: { blocks: { B1: "Glader(1), Ranger(3)", B2: Orc(4) } }

  - name: Hexside limits hold, and renew each round
    rule-set: base
    position:
      sides: { river: B2-C2 }
      seats:
        - { force: orcs, blocks: { A2: Goblin(4) } }
        - { force: elves, blocks: { B2: "Ranger(3), Glader(4)" } }
    play:
      - retreat-C2
      - { refuse: retreat-C2, answer: pass }
      - pass
      - offer: retreat-C2

  - name: Stacking holds
    rule-set: base
    position:
      hexes: |
        . . .
         . . f
        . . .
      seats:
        - { force: orcs, blocks: { A2: Goblin(4) } }
        - { force: elves, blocks: { B2: Ranger(3), C2: "Glader(1), Glader(1), Glader(1), Glader(1)" } }
    play:
      - refuse: retreat-C2

  - name: If both sides used a hexside, only the later may retreat over it
    rule-set: base
    position:
      entered: []
      seats:
        - { force: orcs, blocks: { A2: Orc(4) } }
        - { force: elves, blocks: { B2: Ranger(3), A1: Glader(4) } }
    play:
      - orc B2 glader B2-via-A2 done
      - { offer: retreat-A2, answer: pass }
      - pass
      - refuse: retreat-A2

  - name: A fort never retreats
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A2: Goblin(4) } }
        - { force: elves, blocks: { B2: Haven(3) } }
    play:
      - { offer: fire, refuse: retreat-C2 }

  - name: A flyer cannot retreat to sea
    rule-set: base
    position:
      hexes: |
        . . .
         . . ~
        . . .
      seats:
        - { force: orcs, blocks: { A2: Goblin(4) } }
        - { force: elves, blocks: { B2: Pixie(3) } }
    play:
      - { offer: retreat-B1, refuse: [retreat-C2, retreat-A2] }
