version: 1
name: Thieves Cache
traps:
  - { name: Poison needle, disarm: 6, attack: { type: H, value: 9, damage: 1 } }
  - { name: Darts, disarm: 7, attack: { type: R, value: 9, damage: 1, range: 4 } }
  - { name: Spring blade, disarm: 7, attack: { type: H, value: 10, damage: 2 } }
  - { name: Alarm bell, disarm: 5, spawn: { count: 1, cap: 15 } }
  - { name: Crossbow bolts, disarm: 8, attack: { type: R, value: 8, damage: 2, range: 6 } }
treasures:
  - { name: Stolen rings, gold: 250 }
  - { name: Shadow cloak, gold: 100, abilities: [stealth] }
  - { name: Hare's foot, gold: 100, speed: 2 }
  - { name: Smoke vial, gold: 100, abilities: [dodge], potion: true }
  - { name: Loaded dice, gold: 150 }
  - trap
