version: 1
name: Pilgrim Reliquary
traps:
  - { name: Choking gas, disarm: 8, attack: { type: T, value: 8, damage: 1 } }
  - {
      name: Shrieking skull,
      disarm: 8,
      spawn: { count: 1, cap: 25 },
      attack: { type: H, value: 8, damage: 1 },
    }
  - { name: Lightning ward, disarm: 10, attack: { type: R, value: 11, damage: 1, range: 5 } }
  - { name: Poison needle, disarm: 6, attack: { type: H, value: 9, damage: 1 } }
  - { name: Alarm bell, disarm: 5, spawn: { count: 1, cap: 15 } }
treasures:
  - { name: Jewelled cup, gold: 250 }
  - { name: Saint's finger, gold: 100, abilities: [healing] }
  - { name: Blessed water, gold: 150, abilities: [regeneration], potion: true }
  - { name: Pilgrim's staff, gold: 100, speed: 1 }
  - { name: Candlesticks, gold: 200 }
  - { name: Warding charm, gold: 100, abilities: [magic-immunity] }
