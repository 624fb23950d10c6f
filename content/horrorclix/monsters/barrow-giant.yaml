version: 1
name: Barrow Giant
icon: giant
summary: Steps over boulders, and reaches over your head.
points: 120
classes: [Beast]
symbols: [giant]
dial:
  - [7, 10 shove, 17 invulnerable, 4]
  - [7, 10 shove, 17 unstoppable, 4]
  - [7, 10, 16 unstoppable, 3]
  - [7, 9 rampage, 16 unstoppable, 3]
  - [6, 9 rampage, 16, 3]
  - [6, 9, 15, 3]
  - [6, 8, 15, 2]
  - [5, 8, 14, 2]
  - [5, 8, 14, 2]
