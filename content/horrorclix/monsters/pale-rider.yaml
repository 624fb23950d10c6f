version: 1
name: Pale Rider
icon: grim-reaper
summary: In no hurry. Everyone waits for him.
points: 100
unique: true
classes: [Spirit, Slasher]
dial:
  - [8, 11 rend, 17 dodge, 3]
  - [8, 10 rend, 17 dodge, 3]
  - [7 ghost, 10 rampage, 17, 3]
  - [7 ghost, 10 rampage, 16, 3]
  - [7, 9 exploit, 16, 2]
  - [6, 9 exploit, 15, 2]
  - [6 ghost, 9, hourglass, 2]
