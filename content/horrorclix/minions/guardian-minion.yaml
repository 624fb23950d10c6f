version: 1
name: Guardian Minion
icon: sun-priest
summary: Saved, and sworn to save others.
points: 0
classes: [Guardian]
range: 4
dial:
  - [5, 7, 13, 1]
