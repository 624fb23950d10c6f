version: 1
name: Cinder Cultist
icon: cultist
summary: Prefers its enemies to stand close together.
kind: spawn
points: 29
range: 8
dial:
  - [7, 10 flame-lightning, 15, 2]
  - [7, 10 flame-lightning, 14, 2]
  - [6, 9 flame-lightning, 14, 2]
  - [6, 8, 13, 1]
  - [5, 8, 12, 1]
