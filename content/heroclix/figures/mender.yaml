version: 1
name: Mender
icon: vintage-robot
points: 35
generic-keywords: [Robot]
dial:
  - [6, 9, 16 defend, 1 support]
  - [6, 9, 16 defend, 1 support]
  - [5, 8, 15 toughness, 1 support]
  - [5, 8, 15, 1 empower]
