version: 1
name: Wren Quickfinger
icon: hooded-figure
summary: No lock has kept her out yet.
kind: hero
points: [23, 31, 40, 50, 60]
range: 6
dial:
  - [10 stealth, 11 sneak-attack, 17 dodge, 3]
  - [10 stealth, 11 sneak-attack, 17 dodge, 3]
  - [9 stealth, 10 sneak-attack, 16 dodge, 2]
  - [9 stealth, 10 sneak-attack, 16 dodge, 2]
  - [8 stealth, 9 sneak-attack, 15 dodge, 2]
  - [8 stealth, 9 sneak-attack, 15 dodge, 2]
  - [8 stealth, 8 sneak-attack, 14 dodge, 2]
  - [7 nimble, 8, 14, 1]
  - [7 nimble, 7, 13, 1]
  - [6, 7, 12, 1]
  - [4, 0, 10, 0]
