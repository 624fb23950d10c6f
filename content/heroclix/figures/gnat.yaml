version: 1
name: Gnat
icon: delivery-drone
points: 25
range: 3
generic-keywords: [Robot]
size: tiny
symbols: [flight]
dial:
  - [9 sidestep, 8 incapacitate, 16 super-senses, 1 enhancement]
  - [9 sidestep, 8 incapacitate, 16 super-senses, 1 enhancement]
  - [8, 8, 15, 1]
