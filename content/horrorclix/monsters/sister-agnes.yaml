version: 1
name: Sister Agnes
icon: nun-face
summary: Gets the living out of the way, and shoots what is left.
points: 70
unique: true
classes: [Guardian]
range: 6
crypt-bonus: 1
dial:
  - [9, 10 stun, 16 dodge, 2]
  - [9, 9 stun, 16 dodge, 2]
  - [8, 9, 16, 2]
  - [8, 9 immobilize, 15, 2]
  - [7, 8 immobilize, 15, 1]
  - [6, 8, 14, 1]
