version: 1
name: Iron Strongbox
traps:
  - { name: Spring blade, disarm: 7, attack: { type: H, value: 10, damage: 2 } }
  - { name: Falling block, disarm: 9, attack: { type: H, value: 9, damage: 3 } }
  - { name: Crossbow bolts, disarm: 8, attack: { type: R, value: 8, damage: 2, range: 6 } }
  - { name: Alarm bell, disarm: 5, spawn: { count: 1, cap: 15 } }
  - { name: Poison needle, disarm: 6, attack: { type: H, value: 9, damage: 1 } }
treasures:
  - { name: Gold bars, gold: 300 }
  - { name: Mail shirt, gold: 100, defense: 1 }
  - { name: Officer's sabre, gold: 150, attack: 1 }
  - { name: Ironskin tonic, gold: 100, abilities: [toughness], potion: true }
  - { name: Pay chest, gold: 200 }
  - trap
