version: 1
name: Harpoon
icon: bowman
points: 50
range: 7
targets: 2
keywords: [Harbour Watch]
generic-keywords: [Soldier]
improved-targeting: [hindering]
dial:
  - [7 running-shot, 10, 16 energy-shield-deflection, 2]
  - [7 running-shot, 10 incapacitate, 16 energy-shield-deflection, 2]
  - [6 sidestep, 10 incapacitate, 16, 2 ranged-combat-expert]
  - [6 sidestep, 9, 15, 2 ranged-combat-expert]
  - [5, 8, 15, 1 ranged-combat-expert]
