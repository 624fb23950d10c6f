version: 1
name: Piston
icon: robot-golem
points: 55
generic-keywords: [Robot]
symbols: [indomitable]
dial:
  - [8 charge, 10 quake, 17 toughness, 3]
  - [7 charge, 10 quake, 16 toughness, 3]
  - [7, 9 super-strength, 16 toughness, 2 close-combat-expert]
  - [6, 9 super-strength, 16 regeneration, 2 close-combat-expert]
  - [6, 8, 15 regeneration, 2]
