version: 1
name: Doctor Twain
icon: doctor-face
summary: Decides each night which of himself to be.
points: 60
unique: true
classes: [Occultist]
range: 4
other-side:
  name: Mister Twain
  icon: ogre
  when: crossroads
  classes: [Slasher]
  swaps: { stun: rampage, dodge: unstoppable, regenerate: sprint }
dial:
  - [7, 9 stun, 16 dodge, 2]
  - [7, 9 stun, 15 dodge, 2]
  - [7 regenerate, 8, 15 dodge, 2]
  - [6 regenerate, 8, 15, 2]
  - [6 regenerate, 8, 14, 1]
