version: 1
name: Enforcer
icon: bandit
points: 45
range: 4
keywords: [Gilded Court]
generic-keywords: [Brute]
dial:
  - [7 charge, 10, 16 toughness, 2 close-combat-expert]
  - [7 charge, 10, 16 toughness, 2 close-combat-expert]
  - [6, 9, 16 toughness, 2]
  - [6, 9, 15 toughness, 2]
  - [5, 8, 14, 2]
