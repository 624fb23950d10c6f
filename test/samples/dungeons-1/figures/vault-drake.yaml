version: 1
name: Vault Drake
icon: dragon-head
summary: It knows to the coin how much is missing.
kind: spawn
points: 110
range: 10
arrows: 2
dial:
  - [10 flight, 13 flame-lightning, 17 invulnerability, 5]
  - [10 flight, 12 flame-lightning, 17 invulnerability, 4]
  - [9 flight, 12 flame-lightning, 17 invulnerability, 4]
  - [9 flight, 11 flame-lightning, 16 invulnerability, 4]
  - [8 flight, 11 sweep, 17 terrify, 3 battle-fury]
  - [8 flight, 10 sweep, 16 terrify, 3 battle-fury]
  - [7, 10 sweep, 16 terrify, 3 battle-fury]
  - [7, 9, 15 toughness, 3 battle-fury]
  - [6, 9, 14 toughness, 2]
  - [6, 8, 13 toughness, 2]
