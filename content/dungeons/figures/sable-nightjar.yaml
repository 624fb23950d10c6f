version: 1
name: Sable Nightjar
icon: ninja-head
summary: One scratch is enough.
kind: hero
points: [24, 33, 42, 52, 62]
range: 6
dial:
  - [10 nimble, 11 venom, 17 limited-invisibility, 3]
  - [10 nimble, 11 venom, 17 limited-invisibility, 3]
  - [9 nimble, 10 venom, 16 limited-invisibility, 2]
  - [9 nimble, 10 venom, 16 limited-invisibility, 2]
  - [8 nimble, 9 venom, 15 limited-invisibility, 1]
  - [8 nimble, 9 venom, 15 limited-invisibility, 1]
  - [8 quickness, 8 venom, 14, 1]
  - [7 quickness, 8 venom, 13, 1]
  - [7 quickness, 7, 12, 1]
  - [4, 0, 10, 0]
