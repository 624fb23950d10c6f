version: 1
name: Hedge Witch
icon: witch-flight
summary: Keeps her distance, on a broom.
points: 65
classes: [Occultist]
symbols: [flight]
range: 6
dial:
  - [7, 9 immobilize, 16 phantom, 2]
  - [7, 9, 15 phantom, 2]
  - [7, 8 stun, 15, 2]
  - [6, 8 stun, 14, 1]
  - [6, 7, 14, 1]
