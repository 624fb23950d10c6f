version: 1
name: Gilded Casket
traps:
  - { name: Lightning ward, disarm: 10, attack: { type: R, value: 11, damage: 1, range: 5 } }
  - { name: Poison needle, disarm: 6, attack: { type: H, value: 9, damage: 1 } }
  - { name: Gout of flame, disarm: 9, attack: { type: T, value: 7, damage: 2 } }
  - { name: Darts, disarm: 7, attack: { type: R, value: 9, damage: 1, range: 4 } }
  - { name: Summoning rune, disarm: 10, spawn: { count: 2, cap: 50 } }
treasures:
  - { name: Ducal crown, gold: 300 }
  - { name: Ruby ring, gold: 250 }
  - { name: Duelling sword, gold: 150, abilities: [weapon-master] }
  - { name: Cordial of daring, gold: 150, attack: 2, potion: true }
  - { name: Gilded greaves, gold: 200, defense: 1 }
  - trap
