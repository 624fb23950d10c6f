version: 1
name: Dust Pharaoh
icon: mummy-head
summary: Crumbles at the last, and takes the neighbours with him.
points: 95
unique: true
classes: [Zombie, Occultist]
range: 6
targets: 2
hourglass-powers: [area]
dial:
  - [7, 10 immobilize, 16 unstoppable, 3]
  - [7, 10, 16 unstoppable, 3]
  - [7, 10 possess, 16 unstoppable, 3]
  - [6, 9 possess, 16, 2]
  - [6 trap, 9, 16, 2]
  - [5 trap, 8, 15, 2]
  - [hourglass, 8, 15, 2]
  - [hourglass, hourglass, 14, 1]
