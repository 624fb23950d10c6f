version: 1
name: Dire Boar
icon: boar
summary: Does not go round things.
kind: spawn
points: 19
dial:
  - [9 ram, 9, 14 toughness, 2]
  - [8 ram, 9, 14 toughness, 2]
  - [8 ram, 8, 13, 2 berserk]
  - [7, 8, 13, 2 berserk]
  - [6, 7, 12, 1 berserk]
