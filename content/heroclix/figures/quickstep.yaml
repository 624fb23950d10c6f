version: 1
name: Quickstep
icon: sprint
points: 80
keywords: [Skyline Couriers]
generic-keywords: [Mutant]
unique: true
dial:
  - [11 hypersonic-speed, 10, 18 super-senses, 3]
  - [11 hypersonic-speed, 10, 17 super-senses, 3]
  - [10 hypersonic-speed, 10, 17 energy-shield-deflection, 2]
  - [9 flurry, 9, 17 combat-reflexes, 2]
  - [9 flurry, 9, 16 combat-reflexes, 2]
  - [8 sidestep, 8, 16, 2]
