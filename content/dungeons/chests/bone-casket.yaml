version: 1
name: Bone Casket
traps:
  - {
      name: Shrieking skull,
      disarm: 8,
      spawn: { count: 1, cap: 25 },
      attack: { type: H, value: 8, damage: 1 },
    }
  - { name: Summoning rune, disarm: 10, spawn: { count: 2, cap: 50 } }
  - { name: Choking gas, disarm: 8, attack: { type: T, value: 8, damage: 1 } }
  - { name: Vermin nest, disarm: 7, spawn: { count: 3, cap: 30 } }
  - { name: Spring blade, disarm: 7, attack: { type: H, value: 10, damage: 2 } }
treasures:
  - { name: Grave goods, gold: 200 }
  - { name: Thirsty dagger, gold: 150, abilities: [vampirism] }
  - { name: Shroud of mist, gold: 100, abilities: [limited-invisibility] }
  - { name: Grave dust, gold: 100, defense: 2, potion: true }
  - { name: Death mask, gold: 300 }
  - trap
