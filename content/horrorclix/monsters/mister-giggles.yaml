version: 1
name: Mister Giggles
icon: clown
summary: Not always on your side, and never on his own.
points: 55
unique: true
classes: [Slasher]
continuous: [bloodborn]
dial:
  - [8 sprint, 9, 15 dodge, 2 insanity 2]
  - [7 sprint, 9, 15 dodge, 2 insanity 2]
  - [7 sprint, 9 rampage, 15, 3 insanity 3]
  - [7, 8 rampage, 14, 3 insanity 3]
  - [7, 8, 14, 2 insanity 4]
