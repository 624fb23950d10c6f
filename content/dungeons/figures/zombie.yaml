version: 1
name: Zombie
icon: shambling-zombie
summary: Slow, and in no hurry.
kind: spawn
points: 11
tags: [Zombie]
dial:
  - [5 frenzy, 7, 13 toughness, 2]
  - [5 frenzy, 7, 13 toughness, 2]
  - [4 frenzy, 6, 12, 1]
  - [4 frenzy, 6, 12, 1]
