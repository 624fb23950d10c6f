version: 1
name: Elves
summary: Quick archers who are deadly among trees, with wizards who wake the wood.
includes: [common, chaos]
# `printed` lists the figures known to be the printed ones. All the others are stand-ins.
blocks:
  - name: Wicana
    icon: witch-face
    role: wizard
    rating: A+
    move: 3
    type: flyer
    cost: 2
    steps: 4
    printed: [name, rating, cost, steps]
  - name: Glader
    icon: woman-elf-face
    rating: B1
    move: 2
    type: forest
    cost: 1
    steps: 4
  - name: Pixie
    icon: fairy
    rating: A1
    move: 3
    type: flyer
    cost: 2
    steps: 3
    printed: [name, type]
  - name: Treek
    icon: evil-tree
    rating: C3
    move: 1
    type: forest
    cost: 2
    steps: 4
    printed: [name]
  - name: Rider
    icon: horse-head
    rating: B2
    move: 3
    type: horse
    cost: 3
    steps: 3
  - name: Ranger
    icon: archer
    rating: A2
    move: 2
    type: forest
    cost: 4
    steps: 3
    printed: [name, rating, move, cost]
spells:
  - { name: Thorns, level: 1, effect: target, dice: 4, firepower: 2 }
  - { name: Wake Wood, level: 2, effect: summon, block: Treek, steps: 3 }
  - { name: Starfall, level: 3, effect: spread, dice: 8, firepower: 3 }
