version: 1
name: Bog Newt
icon: salamander
summary: Grows back whatever you cut off.
kind: spawn
points: 13
dial:
  - [7 aquatic, 9, 14 regeneration, 2]
  - [7 aquatic, 8, 14 regeneration, 1]
  - [6 aquatic, 8, 13 regeneration, 1]
  - [6 aquatic, 7, 13 regeneration, 1]
