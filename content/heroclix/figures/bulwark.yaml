version: 1
name: Bulwark
icon: visored-helm
points: 60
keywords: [Harbour Watch]
generic-keywords: [Armor, Soldier]
dial:
  - [8 charge, 10 super-strength, 17 invulnerability, 3]
  - [7 charge, 10 super-strength, 17 invulnerability, 3]
  - [7 charge, 9, 17 defend, 2 empower]
  - [6, 9 quake, 16 toughness, 2 empower]
  - [6, 9 quake, 16 toughness, 2]
  - [5, 8, 15 toughness, 2]
