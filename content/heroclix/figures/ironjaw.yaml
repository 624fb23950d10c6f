version: 1
name: Ironjaw
icon: brute
points: 70
keywords: [Gilded Court]
generic-keywords: [Brute]
improved-movement: [destroy-blocking]
dial:
  - [8 charge, 10 super-strength, 17 impervious, 3]
  - [8 charge, 10 super-strength, 16 invulnerability, 3]
  - [7 charge, 9, 16 toughness, 3 battle-fury]
  - [7, 9, 16 toughness, 3 battle-fury]
  - [6 flurry, 9, 16 toughness, 2 battle-fury]
  - [6 flurry, 8, 15 toughness, 2 battle-fury]
