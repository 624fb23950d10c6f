version: 1
name: Rookie
icon: running-ninja
points: 25
keywords: [Skyline Couriers]
generic-keywords: [Teen]
dial:
  - [8 leap-climb, 9, 16 willpower, 2]
  - [8 leap-climb, 8, 16 willpower, 2]
  - [7, 8, 15, 1]
