version: 1
name: Void Skitter
icon: alien-bug
summary: Quick, clinging, and unwise to cut.
points: 70
classes: [Alien]
cabal: Hive
cabal-powers: [pack-tactics]
continuous: [acid-blood]
dial:
  - [9 trap-5-6, 9, 16, 2]
  - [9 trap-5-6, 9 rend, 16, 2]
  - [8 leap-climb, 9 rend, 16, 2]
  - [8 trap-5-6, 8, 15, 2]
  - [7, 8, 15, 1]
  - [6, 7, 14, 1]
