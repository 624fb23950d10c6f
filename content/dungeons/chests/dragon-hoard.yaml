version: 1
name: Dragon Hoard
traps:
  - { name: Gout of flame, disarm: 9, attack: { type: T, value: 7, damage: 2 } }
  - { name: Summoning rune, disarm: 10, spawn: { count: 2, cap: 50 } }
  - { name: Falling block, disarm: 9, attack: { type: H, value: 9, damage: 3 } }
  - { name: Lightning ward, disarm: 10, attack: { type: R, value: 11, damage: 1, range: 5 } }
  - { name: Crossbow bolts, disarm: 8, attack: { type: R, value: 8, damage: 2, range: 6 } }
treasures:
  - { name: Heap of gold, gold: 300 }
  - { name: Scale mail, gold: 250, defense: 2 }
  - { name: Drake-tooth arrows, gold: 200, abilities: [pierce] }
  - { name: Dragon's blood, gold: 200, abilities: [invulnerability], potion: true }
  - { name: Emerald eye, gold: 300 }
  - trap
