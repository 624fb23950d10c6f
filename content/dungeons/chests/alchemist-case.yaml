version: 1
name: Alchemist Case
traps:
  - { name: Choking gas, disarm: 8, attack: { type: T, value: 8, damage: 1 } }
  - { name: Gout of flame, disarm: 9, attack: { type: T, value: 7, damage: 2 } }
  - { name: Lightning ward, disarm: 10, attack: { type: R, value: 11, damage: 1, range: 5 } }
  - { name: Poison needle, disarm: 6, attack: { type: H, value: 9, damage: 1 } }
  - { name: Darts, disarm: 7, attack: { type: R, value: 9, damage: 1, range: 4 } }
treasures:
  - { name: Flask of quicksilver, gold: 200 }
  - { name: Viper's fang, gold: 100, abilities: [venom] }
  - { name: Feather philtre, gold: 100, abilities: [flight], potion: true }
  - { name: Grinding lens, gold: 150, attack: 1 }
  - { name: Transmuted lead, gold: 300 }
  - trap
