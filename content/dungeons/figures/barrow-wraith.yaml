version: 1
name: Barrow Wraith
icon: spectre
summary: Few can bring themselves to go near it.
kind: spawn
points: 45
range: 8
dial:
  - [8 magic-levitation, 11 shockwave, 16 terrify, 3]
  - [8 magic-levitation, 11 shockwave, 16 terrify, 3]
  - [8 flight, 10 shockwave, 15 terrify, 2]
  - [7 flight, 9, 15 terrify, 2]
  - [7 flight, 9, 14 cursed, 2]
  - [6 flight, 8, 13 cursed, 1]
