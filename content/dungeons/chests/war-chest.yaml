version: 1
name: War Chest
traps:
  - { name: Crossbow bolts, disarm: 8, attack: { type: R, value: 8, damage: 2, range: 6 } }
  - { name: Spring blade, disarm: 7, attack: { type: H, value: 10, damage: 2 } }
  - { name: Falling block, disarm: 9, attack: { type: H, value: 9, damage: 3 } }
  - {
      name: Shrieking skull,
      disarm: 8,
      spawn: { count: 1, cap: 25 },
      attack: { type: H, value: 8, damage: 1 },
    }
  - { name: Alarm bell, disarm: 5, spawn: { count: 1, cap: 15 } }
treasures:
  - { name: Ransom, gold: 300 }
  - { name: Plate harness, gold: 100, abilities: [battle-armour] }
  - { name: Runed axe, gold: 100, attack: 2 }
  - { name: Berserker's brew, gold: 100, abilities: [battle-fury], potion: true }
  - { name: Captain's horn, gold: 150, abilities: [command] }
  - { name: Soldiers' pay, gold: 200 }
