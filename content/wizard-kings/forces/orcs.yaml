version: 1
name: Orcs
summary: Big blocks at a low price, with wizards who throw fire.
includes: [common, chaos]
# `printed` lists the figures known to be the printed ones. All the others are stand-ins.
blocks:
  - name: Shakla
    icon: warlock-hood
    role: wizard
    rating: A+
    move: 3
    type: flyer
    cost: 2
    steps: 4
    printed: [name, rating, cost, steps]
  - name: Goblin
    icon: goblin-head
    rating: C1
    move: 2
    cost: 1
    steps: 4
    printed: [name, cost, steps]
  - name: Orc
    icon: orc-head
    rating: B2
    move: 2
    cost: 2
    steps: 4
    printed: [name, cost]
  - name: Troll
    icon: troll
    rating: C3
    move: 2
    type: amphibian
    cost: 3
    steps: 4
    printed: [name]
  - name: Ogre
    icon: ogre
    rating: B3
    move: 2
    type: mountain
    cost: 4
    steps: 4
    printed: [name]
spells:
  - { name: Frenzy, level: 1, effect: strengthen, who: one }
  - { name: Fireball, level: 2, effect: target, dice: 6, firepower: 3 }
  - { name: Firestorm, level: 3, effect: spread, dice: 8, firepower: 3 }
