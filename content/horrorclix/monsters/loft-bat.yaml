version: 1
name: Loft Bat
icon: evil-bat
summary: A nuisance with wings.
points: 30
classes: [Vampire]
symbols: [flight]
start: 2
dial:
  - [7, 8 vampiric, 15 dodge, 2]
  - [6, 8 vampiric, 15 dodge, 1]
  - [6, 7 vampiric, 14, 1]
  - [5, 7, 13, 1]
