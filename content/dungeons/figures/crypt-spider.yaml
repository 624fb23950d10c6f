version: 1
name: Crypt Spider
icon: long-legged-spider
summary: Even its misses sting.
kind: spawn
points: 15
dial:
  - [8, 9 venom, 14, 1]
  - [8, 8 venom, 14, 1]
  - [7, 8 venom, 13, 1]
  - [6, 7, 12, 1]
