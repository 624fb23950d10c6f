version: 1
name: Sister Ilse
icon: nun-face
summary: Mends what the others walk into.
kind: hero
points: [23, 31, 40, 49, 59]
range: 6
dial:
  - [9, 12 healing, 18 defend, 3]
  - [8, 11 healing, 17 defend, 3]
  - [8, 11 healing, 17 defend, 3]
  - [8, 10 healing, 16 defend, 2]
  - [8, 9 healing, 16 defend, 2]
  - [7, 9 healing, 15 defend, 2]
  - [7, 8 healing, 15, 2]
  - [6, 8 healing, 14, 1]
  - [6, 7, 13, 1]
  - [6, 6, 12, 1]
  - [4, 0, 11, 0]
