version: 1
name: Minotaur Lord
icon: minotaur
summary: The maze is his, and so is everything in it.
kind: spawn
points: 70
dial:
  - [9 charge, 12 weapon-master, 16 battle-armour, 4 command]
  - [9 charge, 12 weapon-master, 16 battle-armour, 4 command]
  - [8 charge, 11 weapon-master, 15 battle-armour, 3 command]
  - [8 charge, 11, 16 toughness, 3 berserk]
  - [8 ram, 10, 15 toughness, 3 berserk]
  - [7 ram, 10, 15 toughness, 3 berserk]
  - [7, 9, 14, 2 berserk]
  - [6, 9, 13, 2 berserk]
