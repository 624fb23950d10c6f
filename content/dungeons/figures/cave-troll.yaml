version: 1
name: Cave Troll
icon: troll
summary: Fills the passage, and then clears it.
kind: spawn
points: 40
dial:
  - [7, 11 sweep, 15 toughness, 3]
  - [7, 10 sweep, 15 toughness, 3]
  - [7, 10 sweep, 15 toughness, 3]
  - [6, 9, 14 regeneration, 3]
  - [6, 9, 14 regeneration, 2]
  - [5, 8, 13 regeneration, 2]
  - [5, 8, 13 regeneration, 2]
