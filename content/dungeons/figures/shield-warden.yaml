version: 1
name: Shield Warden
icon: skull-shield
summary: Still guards a king who is long gone.
kind: spawn
points: 25
tags: [Skeleton]
dial:
  - [6, 10 healing, 17 defend, 2]
  - [6, 9 healing, 16 defend, 2]
  - [6, 9, 16 defend, 2]
  - [5, 8, 14 battle-armour, 1]
  - [5, 8, 13 battle-armour, 1]
  - [4, 7, 12, 1]
