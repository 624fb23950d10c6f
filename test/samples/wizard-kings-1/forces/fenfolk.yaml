version: 1
name: Fenfolk
summary: An army with a spell of every effect.
includes: [hirelings]
blocks:
  - { name: Seer, role: wizard, rating: A+, move: 3, type: flyer, cost: 2, steps: 4 }
  - { name: Wader, rating: B2, move: 2, type: amphibian, cost: 2, steps: 4 }
spells:
  - { name: Rot, effect: target, only: forts, dice: 4, firepower: 4 }
  - { name: Flood, level: 2, effect: spread, in: swamp, dice: 6, firepower: 3 }
  - { name: Chant, effect: strengthen, who: all }
  - { name: Dread, effect: repel, blocks: 1 }
  - { name: Rouse, level: 2, effect: summon, block: Wader, steps: 2 }
  - { name: Horn, effect: call, blocks: 2 }
  - { name: Tithe, level: 3, effect: sacrifice, hits: 2 }
  - { name: Ford, effect: bridge, over: [river] }
