version: 1
name: Tamsin Underbough
icon: dwarf-face
summary: A sergeant of miners, who keeps everybody moving.
kind: hero
points: [23, 31, 40, 49, 59]
dial:
  - [8 forced-march, 11, 18 pole-arm, 4 command]
  - [8 forced-march, 11, 17 pole-arm, 3 command]
  - [8 forced-march, 10, 17 pole-arm, 3 command]
  - [7 forced-march, 10, 16 pole-arm, 3 command]
  - [7 forced-march, 9, 16 pole-arm, 2 command]
  - [7 forced-march, 9, 15 pole-arm, 2 command]
  - [7 forced-march, 8, 15 pole-arm, 2]
  - [6 forced-march, 8, 14, 2]
  - [6, 7, 14, 1]
  - [5, 7, 13, 1]
  - [4, 0, 11, 0]
