version: 1
name: Miners Locker
traps:
  - { name: Falling block, disarm: 9, attack: { type: H, value: 9, damage: 3 } }
  - { name: Choking gas, disarm: 8, attack: { type: T, value: 8, damage: 1 } }
  - { name: Alarm bell, disarm: 5, spawn: { count: 1, cap: 15 } }
  - { name: Spring blade, disarm: 7, attack: { type: H, value: 10, damage: 2 } }
  - { name: Vermin nest, disarm: 7, spawn: { count: 3, cap: 30 } }
treasures:
  - { name: Raw nuggets, gold: 200 }
  - { name: Great pick, gold: 100, abilities: [sweep] }
  - { name: Hobnailed boots, gold: 100, abilities: [forced-march] }
  - { name: Black coffee, gold: 50, speed: 2, potion: true }
  - { name: Uncut gems, gold: 250 }
  - { name: Hard hat, gold: 100, defense: 1 }
