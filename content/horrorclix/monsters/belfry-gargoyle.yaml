version: 1
name: Belfry Gargoyle
icon: gargoyle
summary: Stone wings, and a stone hide.
points: 80
classes: [Construct]
symbols: [flight]
dial:
  - [8, 9, 17 unstoppable, 2]
  - [8, 9 shove, 17 unstoppable, 2]
  - [8, 9 shove, 16 unstoppable, 2]
  - [7, 8, 16, 2]
  - [6, 8, 15, 2]
  - [hourglass, 8, 17 invulnerable, 2]
