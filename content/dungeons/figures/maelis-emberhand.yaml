version: 1
name: Maelis Emberhand
icon: wizard-face
summary: Walls are no cover from her.
kind: hero
points: [27, 37, 47, 58, 70]
range: 10
dial:
  - [9, 12 magic-blast, 17 magic-retaliation, 3 magic-enhancement]
  - [9, 12 magic-blast, 16 magic-retaliation, 3 magic-enhancement]
  - [8, 11 magic-blast, 16 magic-retaliation, 3 magic-enhancement]
  - [8, 10 magic-blast, 15 magic-retaliation, 2 magic-enhancement]
  - [7, 9 magic-blast, 14, 2]
  - [7, 9 magic-blast, 14, 2]
  - [7, 8 flame-lightning, 13, 2]
  - [6, 8 flame-lightning, 13, 1]
  - [6, 7, 12, 1]
  - [4, 0, 10, 0]
