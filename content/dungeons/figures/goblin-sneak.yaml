version: 1
name: Goblin Sneak
icon: goblin-head
summary: Brave in company.
kind: spawn
points: 12
dial:
  - [8 stealth, 8 sneak-attack, 14, 1]
  - [8 stealth, 8 sneak-attack, 14, 1]
  - [7 stealth, 7, 13, 1]
  - [6, 7, 12, 1 demoralized]
