version: 1
game: wizard-kings
position:
  hexes: |
    . . .
     . . .
    . . .
cases:
  - name: Attackers from every side fight in round 1, and no main hexside is named
    position:
      entered: [A2-B2, B1-B2]
      seats:
        - { force: orcs, blocks: { A2: Goblin(1), B1: Ogre(4) } }
        - { force: elves, blocks: { B2: Treek(4) } }
    play:
      - fire
      - [1, 6, 6, 6]
    expect: { reserves: null, blocks: { B2: "Goblin(1), Ogre(4), Treek(3)" } }

  - name: Defenders who arrive after the attack are still reserves, and those already there are not
    position:
      entered: [A2-B2, C2-B2]
      seats:
        - { force: orcs, blocks: { A2: Orc(4) } }
        - { force: elves, blocks: { B2: Treek(3), C2: Glader(4) } }
    expect: { reserves: Glader(4) }

  - name: The attacker's summoned block is a reserve
    position:
      entered: [A2-B2]
      seats:
        - { force: undead, blocks: { A2: Necrom(4) } }
        - { force: elves, blocks: { B2: Treek(4) } }
    play:
      - raise-dead
    expect: { reserves: Skeleton(3) }

  - name: So is the defender's
    position:
      entered: [A2-B2]
      seats:
        - { force: orcs, blocks: { A2: Orc(4) } }
        - { force: elves, blocks: { B2: Wicana(4) } }
    play:
      - wake-wood
    expect: { reserves: Treek(3) }

  - name: Herald's blocks fight at once, even for the defence
    position:
      entered: [A2-B2]
      seats:
        - { force: orcs, blocks: { A2: Orc(4) } }
        - { force: feudal, blocks: { B2: Wizard(4), C2: Knight(3) } }
    play:
      - herald knight done fire
      - [1, 6, 6]
    expect: { reserves: null, blocks: { B2: "Orc(3), Knight(3), Wizard(2)" } }

  - name: A third army is a reserve if it joins the defence
    position:
      seats:
        - { force: orcs, blocks: { A2: Orc(4) } }
        - { force: elves, blocks: { B2: Glader(2) } }
        - { force: feudal, blocks: { C2: Knight(2) } }
    play:
      - orc B2 done knight B2 defence
    expect: { reserves: Knight(2) }
