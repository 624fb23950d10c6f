version: 1
name: Plague Zombie
icon: raise-zombie
summary: Best dealt with from a distance.
kind: spawn
points: 18
tags: [Zombie]
dial:
  - [5, 8 venom, 14 cursed, 2]
  - [5, 8 venom, 14 cursed, 1]
  - [5, 7 venom, 13 cursed, 1]
  - [4, 7 venom, 13 cursed, 1]
  - [4, 6 venom, 12 cursed, 1]
