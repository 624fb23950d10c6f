version: 1
name: Dwarves
summary: Slow, hard-hitting mountaineers, with wizards who break castles and bridge chasms.
includes: [common, chaos]
# `printed` lists the figures known to be the printed ones. All the others are stand-ins.
blocks:
  - name: Wizard
    icon: wizard-face
    role: wizard
    rating: A+
    move: 3
    type: flyer
    cost: 2
    steps: 4
    printed: [rating, cost, steps]
  - name: Lowguard
    icon: dwarf-face
    rating: C1
    move: 2
    type: mountain
    cost: 1
    steps: 4
    printed: [name, cost]
  - name: Highguard
    icon: dwarf-helmet
    rating: C3
    move: 2
    type: mountain
    cost: 2
    steps: 4
  - name: Crossbow
    icon: crossbow
    rating: A2
    move: 2
    type: mountain
    cost: 3
    steps: 3
  - name: Axelord
    icon: battle-axe
    rating: B4
    move: 2
    type: mountain
    cost: 4
    steps: 3
spells:
  - { name: Destruction, level: 1, effect: target, only: forts, dice: 4, firepower: 4 }
  - { name: Avalanche, level: 1, effect: spread, in: mountain, dice: 4, firepower: 3 }
  - { name: Stone Bridge, level: 1, effect: bridge, over: [river, mountain] }
  - { name: Quake, level: 3, effect: spread, dice: 8, firepower: 3 }
