version: 1
name: Brother Aldous
icon: monk-face
summary: Took no vow against hitting things.
kind: hero
points: [24, 33, 42, 52, 62]
dial:
  - [10 quickness, 11 weapon-master, 17 regeneration, 3 battle-fury]
  - [9 quickness, 11 weapon-master, 17 regeneration, 3 battle-fury]
  - [9 quickness, 10 weapon-master, 16 regeneration, 3 battle-fury]
  - [8 quickness, 10 weapon-master, 16 regeneration, 2 battle-fury]
  - [8 quickness, 9 weapon-master, 15 regeneration, 2 battle-fury]
  - [8 quickness, 9 weapon-master, 15 regeneration, 2 battle-fury]
  - [7 quickness, 8 weapon-master, 14 regeneration, 2 battle-fury]
  - [7 quickness, 8, 14 regeneration, 2]
  - [6, 7, 13 regeneration, 1]
  - [6, 6, 13 regeneration, 1]
  - [4, 0, 11, 0]
