version: 1
name: Cellar Rat
icon: rat
summary: There is never just the one.
kind: spawn
points: 7
dial:
  - [8 quickness, 7, 13, 1]
  - [7, 7, 12, 1]
