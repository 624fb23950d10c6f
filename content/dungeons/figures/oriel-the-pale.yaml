version: 1
name: Oriel the Pale
icon: warlock-hood
summary: Regards death as a delay.
kind: hero
points: [25, 34, 43, 53, 64]
range: 8
dial:
  - [9 magic-levitation, 12 magic-healing, 17 limited-invisibility, 3 necromancy]
  - [8 magic-levitation, 11 magic-healing, 16 limited-invisibility, 3 necromancy]
  - [8 magic-levitation, 11 magic-healing, 16 limited-invisibility, 3 necromancy]
  - [8 magic-levitation, 10 magic-healing, 15 limited-invisibility, 2 necromancy]
  - [8, 9 magic-healing, 14 limited-invisibility, 2 necromancy]
  - [7, 9 magic-healing, 14 limited-invisibility, 2 necromancy]
  - [7, 8 magic-healing, 13, 2 magic-freeze]
  - [6, 8, 13, 1 magic-freeze]
  - [6, 7, 12, 1 magic-freeze]
  - [4, 0, 10, 0]
