version: 1
name: Crypt Spinner
icon: masked-spider
summary: Nothing gets out of its web in a hurry.
points: 60
classes: [Vermin]
range: 4
continuous: [trap]
dial:
  - [8 leap-climb, 9 immobilize, 16, 2]
  - [8 leap-climb, 9 immobilize, 15, 2]
  - [8 leap-climb, 8, 15, 2]
  - [7 leap-climb, 8, 15, 1]
  - [6, 7, 14, 1]
