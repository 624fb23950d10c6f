version: 1
name: Goblin Sneak
icon: goblin-head
summary: Brave in company.
kind: spawn
points: 12
dial:
  - [8 stealth, 7 sneak-attack, 14, 1]
  - [8 stealth, 7 sneak-attack, 14, 1]
  - [7 stealth, 6, 13, 1]
  - [6, 6, 12, 1 demoralized]
