version: 1
name: Orc Reaver
icon: orc-head
summary: Starts running before the door is open.
kind: spawn
points: 22
dial:
  - [8 charge, 10, 15, 2 battle-fury]
  - [8 charge, 9, 14, 2 battle-fury]
  - [7, 9, 14, 2 battle-fury]
  - [6, 8, 13, 2]
  - [6, 7, 12, 1]
