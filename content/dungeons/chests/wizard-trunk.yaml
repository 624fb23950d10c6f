version: 1
name: Wizard Trunk
traps:
  - { name: Lightning ward, disarm: 10, attack: { type: R, value: 11, damage: 1, range: 5 } }
  - { name: Summoning rune, disarm: 10, spawn: { count: 2, cap: 50 } }
  - { name: Gout of flame, disarm: 9, attack: { type: T, value: 7, damage: 2 } }
  - {
      name: Shrieking skull,
      disarm: 8,
      spawn: { count: 1, cap: 25 },
      attack: { type: H, value: 8, damage: 1 },
    }
  - { name: Choking gas, disarm: 8, attack: { type: T, value: 8, damage: 1 } }
treasures:
  - { name: Star chart, gold: 200 }
  - { name: Wand of embers, gold: 150, abilities: [magic-blast] }
  - { name: Ring of frost, gold: 150, abilities: [magic-freeze] }
  - { name: Bottled storm, gold: 100, abilities: [shockwave], potion: true }
  - { name: Crystal ball, gold: 300 }
  - trap
