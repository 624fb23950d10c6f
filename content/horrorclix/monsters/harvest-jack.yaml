version: 1
name: Harvest Jack
icon: pumpkin-mask
summary: Waits in the long grass with a sickle.
points: 65
classes: [Slasher]
continuous: [ambush]
dial:
  - [8, 9 rend, 16 phantom, 2]
  - [8, 9 rend, 16 phantom, 2]
  - [7, 9, 15 phantom, 2]
  - [7, 8 exploit, 15, 2]
  - [6, 8 exploit, 14, 2]
  - [6, 7, 14, 1]
