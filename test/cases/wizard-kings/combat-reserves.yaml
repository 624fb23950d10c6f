version: 1
game: wizard-kings
position:
  hexes: |
    . . .
     . . .
    . . .
cases:
  - name: Attackers who came over another hexside than the main one wait until round 2
    rules: { attackers-never-reserve: off, morale: off }
    position:
      entered: [A2-B2, B1-B2]
      seats:
        - { force: orcs, blocks: { A2: Goblin(1), B1: Ogre(4) } }
        - { force: elves, blocks: { B2: Treek(4) } }
    play:
      - { offer: B1, answer: A2 }
      - expect: { reserves: Ogre(4) }
      - pass pass
    expect: { reserves: null, combat-round: 2, events: [{ type: shows, blocks: [Ogre(4)] }] }

  - name: Defenders who arrived after the attack are reserves, and take no hits
    rules: { attackers-never-reserve: off, morale: off }
    position:
      entered: [A2-B2, C2-B2]
      seats:
        - { force: orcs, blocks: { A2: Orc(4) } }
        - { force: elves, blocks: { B2: Treek(3), C2: Glader(4) } }
    play:
      - expect: { reserves: Glader(4) }
      - fire
      - [1, 1, 6, 6]
    expect: { blocks: { B2: "Orc(4), Glader(4), Treek(1)" } }

  - name: Defenders who arrived before the attack are not
    rules: { attackers-never-reserve: off, morale: off }
    position:
      order: [1, 0]
      seats:
        - { force: orcs, blocks: { A2: Orc(4) } }
        - { force: elves, blocks: { B2: Treek(3), C2: Glader(4) } }
    play:
      - glader B2 done orc B2
    expect: { battle: B2, reserves: null }

  - name: Reserves keep their side in the battle
    rules: { attackers-never-reserve: off, morale: off }
    position:
      entered: [A2-B2, C2-B2]
      seats:
        - { force: orcs, blocks: { A2: "Orc(4), Goblin(1)" } }
        - { force: elves, blocks: { B2: Treek(1), C2: Glader(4) } }
    play:
      - fire
      - [1, 1, 6, 6]
      - { refuse: fire, answer: pass }
    expect: { blocks: { B2: "Goblin(1), Orc(4), Glader(4)" }, combat-round: 2, seat: 1 }

  - name: A summoned block is a reserve until the next round
    rules: { attackers-never-reserve: off, morale: off }
    position:
      entered: [A2-B2]
      seats:
        - { force: undead, blocks: { A2: Necrom(4) } }
        - { force: elves, blocks: { B2: Treek(4) } }
    play:
      - raise-dead
      - expect: { reserves: Skeleton(3), seat: 1 }
      - pass pass
    expect: { reserves: null, combat-round: 2, seat: 0 }

  - name: So is a block that Herald calls
    rules: { attackers-never-reserve: off, morale: off }
    position:
      entered: [A2-B2]
      seats:
        - { force: feudal, blocks: { A2: Wizard(4), B1: Knight(3) } }
        - { force: elves, blocks: { B2: Treek(4) } }
    play:
      - herald knight done
    expect: { reserves: Knight(3), seat: 1 }

  - name: Without the rule there are no reserves
    rule-set: base
    position:
      entered: [A2-B2, B1-B2, C2-B2]
      seats:
        - { force: orcs, blocks: { A2: Goblin(1), B1: Ogre(4) } }
        - { force: elves, blocks: { B2: Treek(4), C2: Glader(4) } }
    expect: { battle: B2, reserves: null }
