version: 1
name: Oak Coffer
traps:
  - { name: Poison needle, disarm: 6, attack: { type: H, value: 9, damage: 1 } }
  - { name: Alarm bell, disarm: 5, spawn: { count: 1, cap: 15 } }
  - { name: Darts, disarm: 7, attack: { type: R, value: 9, damage: 1, range: 4 } }
  - { name: Spring blade, disarm: 7, attack: { type: H, value: 10, damage: 2 } }
  - { name: Choking gas, disarm: 8, attack: { type: T, value: 8, damage: 1 } }
treasures:
  - { name: Purse of silver, gold: 150 }
  - { name: Keen whetstone, gold: 100, attack: 1 }
  - { name: Soft boots, gold: 100, speed: 1 }
  - { name: Draught of vigour, gold: 100, speed: 2, potion: true }
  - { name: Tax money, gold: 250 }
  - { name: Oak buckler, gold: 100, defense: 1 }
