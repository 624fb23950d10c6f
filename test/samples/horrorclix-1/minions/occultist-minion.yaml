version: 1
name: Occultist Minion
icon: cultist
summary: One more voice in the chant.
points: 0
classes: [Occultist]
range: 2
dial:
  - [4, 7, 13, 1]
