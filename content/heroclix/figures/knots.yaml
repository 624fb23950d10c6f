version: 1
name: Knots
icon: slime
points: 40
keywords: [Night Carnival]
generic-keywords: [Martial Artist]
dial:
  - [7 plasticity, 9 incapacitate, 17 combat-reflexes, 2 shape-change]
  - [7 plasticity, 9 incapacitate, 16 combat-reflexes, 2 shape-change]
  - [6 plasticity, 9, 16 regeneration, 2]
  - [6 plasticity, 8, 15 regeneration, 1 empower]
  - [5, 8, 15, 1 empower]
