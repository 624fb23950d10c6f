version: 1
name: Cave Bat
icon: bat
summary: Comes out of the ceiling.
kind: spawn
points: 9
dial:
  - [10 flight, 8, 14 dodge, 1]
  - [9 flight, 7, 13 dodge, 1]
  - [8 flight, 7, 12, 1]
