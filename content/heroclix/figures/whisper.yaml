version: 1
name: Whisper
icon: spy
points: 50
range: 5
keywords: [Gilded Court]
generic-keywords: [Assassin, Spy]
dial:
  - [8 stealth, 10 precision-strike, 16 super-senses, 2 shape-change]
  - [8 stealth, 10 precision-strike, 16 super-senses, 2 shape-change]
  - [7 sidestep, 9, 16, 2 ranged-combat-expert]
  - [7 sidestep, 9, 15, 2]
  - [6, 8, 15, 1]
