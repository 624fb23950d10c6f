version: 1
name: Plague Warden
icon: plague-doctor-profile
summary: The air around him is not fit to breathe.
points: 65
classes: [Occultist]
range: 4
targets: 2
dial:
  - [7, 9, 16, 2 area]
  - [7, 9, 16, 2 area]
  - [7, 8 stun, 15, 2 area]
  - [6, 8 stun, 15, 2]
  - [6, 8, 14, 1 area]
  - [5, 7, 14, 1 area]
