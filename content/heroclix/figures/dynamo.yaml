version: 1
name: Dynamo
icon: mecha-head
points: 80
range: 6
targets: 2
generic-keywords: [Robot]
symbols: [flight]
dial:
  - [9 running-shot, 10 energy-explosion, 17 invulnerability, 3]
  - [8 running-shot, 10 energy-explosion, 17 invulnerability, 3]
  - [8 force-blast, 10 pulse-wave, 17 toughness, 3]
  - [7 force-blast, 10 pulse-wave, 16 toughness, 3]
  - [7, 9 pulse-wave, 16 energy-shield-deflection, 2]
  - [6, 9, 16 energy-shield-deflection, 2]
  - [6 earthbound-neutralized, 8, 15, 2]
