version: 1
name: Korga Ironjaw
icon: barbarian
summary: Counts his enemies afterwards.
kind: hero
points: [27, 36, 46, 57, 68]
dial:
  - [9 ram, 12 sweep, 17 toughness, 5 berserk]
  - [9 ram, 11 sweep, 16 toughness, 4 berserk]
  - [8 ram, 11 sweep, 16 toughness, 4 berserk]
  - [8 ram, 10 sweep, 15 toughness, 3 berserk]
  - [8 ram, 9 sweep, 15 toughness, 3 berserk]
  - [8 ram, 9 sweep, 15 toughness, 3 berserk]
  - [7 ram, 9 sweep, 14 toughness, 3 berserk]
  - [7, 8, 14 toughness, 2 berserk]
  - [6, 8, 13, 2 berserk]
  - [6, 7, 12, 1]
  - [4, 0, 11, 0]
