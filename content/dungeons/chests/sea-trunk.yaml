version: 1
name: Sea Trunk
traps:
  - { name: Darts, disarm: 7, attack: { type: R, value: 9, damage: 1, range: 4 } }
  - { name: Vermin nest, disarm: 7, spawn: { count: 3, cap: 30 } }
  - { name: Spring blade, disarm: 7, attack: { type: H, value: 10, damage: 2 } }
  - { name: Poison needle, disarm: 6, attack: { type: H, value: 9, damage: 1 } }
  - { name: Choking gas, disarm: 8, attack: { type: T, value: 8, damage: 1 } }
treasures:
  - { name: Black pearls, gold: 300 }
  - { name: Eelskin boots, gold: 100, abilities: [aquatic] }
  - { name: Boarding pike, gold: 100, abilities: [pole-arm] }
  - { name: Ship's rum, gold: 50, attack: 2, potion: true }
  - { name: Doubloons, gold: 200 }
  - trap
