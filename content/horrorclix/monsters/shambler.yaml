version: 1
name: Shambler
icon: shambling-zombie
summary: Slow, hungry, and seldom alone.
points: 25
classes: [Zombie]
cabal: Horde
cabal-powers: [pack-tactics]
dial:
  - [5, 7, 14 unstoppable, 1 snack]
  - [5, 7, 13, 1 snack]
  - [4, 7, 13, 1 snack]
  - [4, 7, 13, 1]
