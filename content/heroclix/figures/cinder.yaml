version: 1
name: Cinder
icon: fire-silhouette
points: 55
range: 5
keywords: [Night Carnival]
generic-keywords: [Mutant]
dial:
  - [8 running-shot, 10 energy-explosion, 16 energy-shield-deflection, 3]
  - [8 running-shot, 10 energy-explosion, 16 energy-shield-deflection, 2]
  - [7, 9 smoke-cloud, 16, 2 ranged-combat-expert]
  - [7, 9 poison, 15, 2 ranged-combat-expert]
  - [6, 8 poison, 15, 2]
