version: 1
name: Cinder Cultist
icon: cultist
summary: Prefers its enemies to stand close together.
kind: spawn
points: 29
range: 8
dial:
  - [7, 9 flame-lightning, 15, 2]
  - [7, 9 flame-lightning, 14, 2]
  - [6, 8 flame-lightning, 14, 2]
  - [6, 7, 13, 1]
  - [5, 7, 12, 1]
