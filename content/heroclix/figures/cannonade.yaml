version: 1
name: Cannonade
icon: tracked-robot
points: 65
range: 8
generic-keywords: [Robot, Soldier]
improved-targeting: [destroy-blocking]
passengers: 1
dial:
  - [6, 10, 17 invulnerability, 2 ranged-combat-expert]
  - [6, 10, 16 toughness, 2 ranged-combat-expert]
  - [5 running-shot, 10 energy-explosion, 16 toughness, 3]
  - [5 running-shot, 9 energy-explosion, 16 toughness, 2]
  - [5, 9, 15, 2]
  - [4, 8, 15, 2]
