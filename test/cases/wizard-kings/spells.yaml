version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  entered: [A1-B1]
cases:
  - name: A Fireball's four hits leave a Knight its last step
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: Shakla(4) } }
        - { force: feudal, blocks: { B1: Knight(3) } }
    play:
      - fireball knight
      - [1, 2, 3, 3, 5, 6]
    expect: { blocks: { B1: "Shakla(2), Knight(1)" }, events: [{ type: hits-lost, hits: 2 }] }

  - name: A wizard has no ordinary attack, and needs a step for each level
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: Shakla(2) } }
        - { force: feudal, blocks: { B1: Knight(3) } }
    play:
      - { refuse: [fire, firestorm], offer: fireball }

  - name: A wizard may pay its last steps, and the spell still works
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: "Shakla(2), Goblin(1)" } }
        - { force: feudal, blocks: { B1: Knight(3) } }
    play:
      - fireball knight
      - [1, 6, 6, 6, 6, 6]
    expect: { blocks: { B1: "Goblin(1), Knight(2)" } }

  - name: A B+ wizard knows only level 1 spells
    rule-set: base
    position:
      seats:
        - { force: elves, blocks: { A1: Apprentice(3) } }
        - { force: feudal, blocks: { B1: Levy(3) } }
    play:
      - { offer: thorns, refuse: [wake-wood, starfall] }

  - name: A targeted spell puts every hit on the block named, with no terrain bonus
    rule-set: base
    position:
      hexes: ". f . ."
      seats:
        - { force: elves, blocks: { A1: Wicana(4) } }
        - { force: feudal, blocks: { B1: "Levy(4), Knight(3)" } }
    play:
      - thorns knight
      - [1, 2, 3, 3]
    expect: { blocks: { B1: "Wicana(3), Knight(1), Levy(4)" } }

  - name: A spread spell lands like other hits, until every block is on its last step
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: Shakla(4) } }
        - { force: feudal, blocks: { B1: "Levy(4), Knight(2)" } }
    play:
      - firestorm
      - [1, 1, 2, 2, 3, 3, 4, 4]
    expect: { blocks: { B1: "Shakla(1), Knight(1), Levy(1)" }, events: [{ type: hits-lost, hits: 2 }] }

  - name: Starfall is eight dice at F3
    rule-set: base
    position:
      seats:
        - { force: elves, blocks: { A1: Wicana(4) } }
        - { force: feudal, blocks: { B1: Levy(4) } }
    play:
      - starfall
      - [3, 3, 4, 4, 4, 4, 4, 4]
    expect: { blocks: { B1: "Wicana(1), Levy(2)" } }

  - name: Wither is four dice at F2
    rule-set: base
    position:
      seats:
        - { force: undead, blocks: { A1: Necrom(4) } }
        - { force: feudal, blocks: { B1: Levy(4) } }
    play:
      - wither levy
      - [2, 2, 3, 3]
    expect: { blocks: { B1: "Necrom(3), Levy(2)" } }

  - name: Destruction strikes only forts
    rule-set: base
    position:
      seats:
        - { force: dwarves, blocks: { A1: Wizard(4) } }
        - { force: feudal, blocks: { B1: "Levy(4), Haven(3)" } }
    play:
      - destruction
      - { refuse: levy, answer: haven }
      - [4, 5, 5, 6]
    expect: { blocks: { B1: "Wizard(3), Haven(2), Levy(4)" } }

  - name: Avalanche needs mountains, and Stone Bridge is no battle spell
    rule-set: base
    position:
      seats:
        - { force: dwarves, blocks: { A1: Wizard(4) } }
        - { force: feudal, blocks: { B1: Levy(4) } }
    play:
      - { refuse: [avalanche, destruction, stone-bridge], answer: quake }
      - [3, 4, 4, 4, 4, 4, 4, 4]
    expect: { blocks: { B1: "Wizard(1), Levy(3)" } }

  - name: Avalanche in mountains
    rule-set: base
    position:
      hexes: ". m . ."
      seats:
        - { force: dwarves, blocks: { A1: Wizard(4) } }
        - { force: feudal, blocks: { B1: Levy(4) } }
    play:
      - avalanche
      - [1, 3, 4, 6]
    expect: { blocks: { B1: "Wizard(3), Levy(2)" } }

  - name: Foes Begone makes one block retreat, by a route its owner picks
    rule-set: base
    position:
      hexes: |
        . . .
         . . .
      seats:
        - { force: feudal, blocks: { A1: Wizard(4) } }
        - { force: orcs, blocks: { B1: "Orc(4), Ogre(4), Haven(1)" } }
    play:
      - foes-begone
      - { refuse: haven, answer: ogre }
      - expect: { seat: 1 }
      - { refuse: ogre-to-A1, answer: ogre-to-B2 }
    expect: { blocks: { B1: "Wizard(3), Haven(1), Orc(4)", B2: Ogre(4) } }

  - name: Sacrifice deals two hits a step, and spares both blocks their last
    rule-set: base
    position:
      seats:
        - { force: undead, blocks: { A1: "Necrom(4), Zombie(3)" } }
        - { force: orcs, blocks: { B1: Ogre(4) } }
    play:
      - sacrifice
      - { refuse: [take-3-zombie, take-1-necrom], answer: take-2-zombie ogre }
    expect: { blocks: { B1: "Necrom(1), Zombie(1), Ogre(1)" } }

  - name: Stone Bridge makes a river clear for its owner, in place of the wizard's move
    rule-set: base
    position:
      entered: []
      sides: { river: A1-B1 }
      seats:
        - { force: dwarves, blocks: { A1: "Wizard(4), Lowguard(4), Lowguard(3), Lowguard(2)" } }
        - { force: orcs, blocks: { D1: Orc(1) } }
    play:
      - wizard stone-bridge-B1
      - refuse: wizard
      - lowguard B1 lowguard-2 B1
      - expect: { blocks: { A1: "Lowguard(2), Wizard(3)" } }
      - lowguard-3
      - refuse: B1

  - name: It opens a mountain hexside, but only for that player's moves
    rule-set: base
    position:
      entered: []
      hexes: "m m . ."
      seats:
        - { force: dwarves, blocks: { B1: "Wizard(1), Hero(3)" } }
        - { force: orcs, blocks: { C1: Orc(1) } }
    play:
      - wizard
      - { refuse: stone-bridge-C1, answer: stone-bridge-A1 }
      - hero A1
      - orc B1
      - done done
      - [1, 1]
      - [6, 6]
      - expect: { blocks: { A1: Hero(3), B1: Orc(1) } }
      - orc
      - refuse: A1

  - name: A block on its last step is no target, since the spell could not touch it
    position:
      seats:
        - { force: orcs, blocks: { A1: Shakla(4) } }
        - { force: feudal, blocks: { B1: "Levy(1), Knight(2), Pikeman(2)" } }
    play:
      - fireball
      - { refuse: levy, offer: [knight, pikeman] }

  - name: With every enemy on its last step, no step can be wasted on fire
    position:
      seats:
        - { force: orcs, blocks: { A1: "Shakla(4), Goblin(1)" } }
        - { force: feudal, blocks: { B1: "Levy(1), Knight(1)" } }
    play:
      - { refuse: [fireball, firestorm], offer: frenzy }

  - name: Quake is eight dice at F3, spread
    rule-set: base
    position:
      seats:
        - { force: dwarves, blocks: { A1: Wizard(4) } }
        - { force: orcs, blocks: { B1: "Goblin(4), Orc(4)" } }
    play:
      - quake
      - [1, 2, 3, 3, 4, 4, 5, 6]
    expect: { blocks: { B1: "Wizard(1), Goblin(2), Orc(2)" } }
