version: 1
name: Longshanks
icon: giant
points: 65
keywords: [Night Carnival]
generic-keywords: [Brute]
size: giant
dial:
  - [9 charge, 10 super-strength, 17 toughness, 3]
  - [9 charge, 10 super-strength, 16 toughness, 3]
  - [8, 10 quake, 16 toughness, 3]
  - [8, 9 quake, 16 toughness, 2 close-combat-expert]
  - [7, 9, 15, 2 close-combat-expert]
  - [7 earthbound-neutralized, 8, 15, 2]
