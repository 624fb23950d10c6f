version: 1
name: Kobold Pikeman
icon: lizardman
summary: Holds the corridor, for a while.
kind: spawn
points: 16
dial:
  - [7 forced-march, 9, 15 pole-arm, 2]
  - [7 forced-march, 8, 14 pole-arm, 2]
  - [6, 8, 13, 1]
  - [6, 7, 12, 1 demoralized]
