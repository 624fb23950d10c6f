version: 1
name: Harvest Jack
icon: pumpkin-mask
summary: Waits in the long grass with a sickle.
points: 65
classes: [Slasher]
continuous: [ambush]
dial:
  - [9, 9 rend, 16 phantom, 3]
  - [9, 9 rend, 16 phantom, 2]
  - [9, 9, 15 phantom, 2]
  - [8, 8 exploit, 15, 2]
  - [7, 8 exploit, 14, 2]
  - [6, 7, 14, 1]
