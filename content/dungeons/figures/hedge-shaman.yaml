version: 1
name: Hedge Shaman
icon: totem-mask
summary: Keeps the tribe on its feet.
kind: spawn
points: 24
range: 8
dial:
  - [7, 10 magic-healing, 15, 2 magic-enhancement]
  - [7, 9 magic-healing, 14, 2 magic-enhancement]
  - [6, 9 magic-healing, 14, 1 magic-enhancement]
  - [6, 8, 13, 1]
  - [5, 7, 12, 1]
