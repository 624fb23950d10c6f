version: 1
name: Hoist
icon: psychic-waves
points: 55
range: 6
keywords: [Skyline Couriers]
generic-keywords: [Psychic]
dial:
  - [7 force-blast, 10 telekinesis, 17 barrier, 2]
  - [7 force-blast, 10 telekinesis, 16 barrier, 2]
  - [6, 9 penetrating-psychic-blast, 16 defend, 2]
  - [6, 9 penetrating-psychic-blast, 16 defend, 2]
  - [5, 8 pulse-wave, 15, 2]
