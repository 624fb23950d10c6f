version: 1
name: Ysolde Stormcrow
icon: witch-face
summary: Best given a room to herself.
kind: hero
points: [27, 37, 47, 58, 70]
range: 12
dial:
  - [10 flight, 12 shockwave, 17 magic-immunity, 3 magic-confusion]
  - [9 flight, 11 shockwave, 16 magic-immunity, 3 magic-confusion]
  - [9 flight, 11 shockwave, 16 magic-immunity, 3 magic-confusion]
  - [8 flight, 10 shockwave, 15 magic-immunity, 2 magic-confusion]
  - [8 flight, 9 shockwave, 14 magic-immunity, 2 magic-confusion]
  - [8 flight, 9 shockwave, 14 magic-immunity, 2 magic-confusion]
  - [7 flight, 8, 13 magic-immunity, 2 magic-confusion]
  - [7, 8, 13, 1]
  - [6, 7, 12, 1]
  - [4, 0, 10, 0]
