version: 1
name: Plague Zombie
icon: raise-zombie
summary: Best dealt with from a distance.
kind: spawn
points: 18
tags: [Zombie]
dial:
  - [5, 9 venom, 14 cursed, 2]
  - [5, 9 venom, 14 cursed, 1]
  - [5, 8 venom, 13 cursed, 1]
  - [4, 8 venom, 13 cursed, 1]
  - [4, 7 venom, 12 cursed, 1]
