version: 1
name: Brannoc the Bold
icon: visored-helm
summary: A knight who goes through the door first.
kind: hero
points: [27, 36, 46, 57, 68]
dial:
  - [9 charge, 12 weapon-master, 17 battle-armour, 4]
  - [9 charge, 12 weapon-master, 16 battle-armour, 4]
  - [8 charge, 11 weapon-master, 16 battle-armour, 3]
  - [8 charge, 11 weapon-master, 15 battle-armour, 3]
  - [8 charge, 10 weapon-master, 14 battle-armour, 3]
  - [8 charge, 10 weapon-master, 14 battle-armour, 2]
  - [7, 9 weapon-master, 15 toughness, 2]
  - [7, 9, 14 toughness, 2]
  - [6, 8, 14, 2]
  - [6, 7, 13, 1]
  - [4, 0, 11, 0]
