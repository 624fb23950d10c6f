version: 1
name: Grave Wisp
icon: spark-spirit
summary: Leads the unwary into the dark.
kind: spawn
points: 21
range: 8
dial:
  - [6 bound, 9, 15 limited-invisibility, 1 magic-confusion]
  - [6 bound, 9, 15 limited-invisibility, 1 magic-confusion]
  - [6 bound, 8, 14 limited-invisibility, 1 magic-confusion]
  - [5 bound, 8, 13, 1]
