version: 1
name: Bog Lurker
icon: fish-monster
summary: At home in any ditch.
points: 60
classes: [Beast]
symbols: [swim]
dial:
  - [7 trap-5-6, 9, 16 unstoppable, 2 ambush]
  - [7, 9, 15 unstoppable, 2 ambush]
  - [7, 8, 15, 2 ambush]
  - [6 regenerate, 8, 15, 2]
  - [6 regenerate, 7, 14, 1]
