version: 1
name: Stitchwork
icon: frankenstein-creature
summary: Slow, hard to hurt, and harder to stand in front of.
points: 85
classes: [Zombie]
dial:
  - [7, 10 shove, 16 unstoppable, 3]
  - [7, 10 shove, 16 unstoppable, 3]
  - [7, 9 shove, 16 unstoppable, 3]
  - [6, 9, 15 unstoppable, 3]
  - [6, 9 stun, 15 unstoppable, 2]
  - [6, 8 stun, 15, 2 insanity 3]
  - [5, 8, 14, 3 insanity 4]
