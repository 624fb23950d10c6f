version: 1
name: Countess Vesper
icon: female-vampire
summary: Starts on her red line, and drinks her way back to full strength.
points: 90
unique: true
classes: [Vampire]
start: 3
continuous: [snack]
dial:
  - [9 leap-climb, 11 vampiric, 18 dodge, 3]
  - [8 leap-climb, 10 vampiric, 17 dodge, 3]
  - [8, 10 vampiric, 17 dodge, 3]
  - [8, 10 vampiric, 16, 2]
  - [7, 9 vampiric, 16, 2]
  - [7, 9 vampiric, 15 phantom, 2]
  - [6, 8 vampiric, 15 phantom, 1]
