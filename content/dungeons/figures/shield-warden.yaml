version: 1
name: Shield Warden
icon: skull-shield
summary: Still guards a king who is long gone.
kind: spawn
points: 25
tags: [Skeleton]
dial:
  - [6, 9 healing, 17 defend, 2]
  - [6, 8 healing, 16 defend, 2]
  - [6, 8, 16 defend, 2]
  - [5, 7, 14 battle-armour, 1]
  - [5, 7, 13 battle-armour, 1]
  - [4, 6, 12, 1]
