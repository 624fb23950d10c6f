version: 1
name: Nerida Saltborn
icon: mermaid
summary: At home wherever the cellars have flooded.
kind: hero
points: [24, 33, 42, 52, 62]
range: 8
dial:
  - [10 aquatic, 12, 16 invulnerability, 4 berserk-heroclix]
  - [9 aquatic, 11, 16 invulnerability, 3 berserk-heroclix]
  - [9 aquatic, 11, 15 invulnerability, 3 berserk-heroclix]
  - [8 aquatic, 10, 15 invulnerability, 2 berserk-heroclix]
  - [8 aquatic, 9, 15, 2 berserk-heroclix]
  - [8 aquatic, 9, 15, 2 berserk-heroclix]
  - [7 aquatic, 8, 14, 2]
  - [7 aquatic, 8, 13, 1]
  - [6 aquatic, 7, 12, 1]
  - [4 aquatic, 0, 10, 0]
