version: 1
name: Zombie
icon: shambling-zombie
summary: Slow, and in no hurry.
kind: spawn
points: 11
tags: [Zombie]
dial:
  - [5 frenzy, 8, 13 toughness, 2]
  - [5 frenzy, 8, 13 toughness, 2]
  - [4 frenzy, 7, 12, 1]
  - [4 frenzy, 7, 12, 1]
