version: 1
name: Skeleton Archer
icon: bowman
summary: Has not blinked in a century.
kind: spawn
points: 14
range: 8
tags: [Skeleton]
dial:
  - [6, 9, 14, 2 pierce]
  - [6, 8, 13, 1]
  - [5, 7, 12, 1]
