version: 1
name: Night Watchman
icon: old-lantern
summary: Has seen it all before, and brought a gun.
points: 40
classes: [Guardian]
range: 6
dial:
  - [6, 9, 15, 2]
  - [6, 8, 15, 2]
  - [6, 8 shove, 15, 2]
  - [6, 8, 14, 1]
  - [5, 7, 14, 1]
