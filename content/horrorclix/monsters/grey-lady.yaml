version: 1
name: Grey Lady
icon: floating-ghost
summary: Walks through walls, and borrows the bodies of the weary.
points: 70
unique: true
classes: [Spirit]
range: 4
dial:
  - [8 ghost, 9 immobilize, 17 phantom, 2]
  - [8 ghost, 9 possess, 16 phantom, 2]
  - [7 ghost, 9 possess, 16 phantom, 1]
  - [7 ghost, 8 immobilize, 15, 1]
  - [6 ghost, 8, hourglass, 1]
