version: 1
name: Frost Imp
icon: imp
summary: Likes its visitors to stay.
kind: spawn
points: 20
range: 6
dial:
  - [8 flight, 9, 15 magic-retaliation, 2 magic-freeze]
  - [8 flight, 9, 14 magic-retaliation, 2 magic-freeze]
  - [7 flight, 8, 14 magic-retaliation, 1 magic-freeze]
  - [6, 7, 13, 1]
