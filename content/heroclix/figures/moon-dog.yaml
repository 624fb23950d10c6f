version: 1
name: Moon Dog
icon: werewolf
points: 60
keywords: [Night Carnival]
generic-keywords: [Animal, Monster]
dial:
  - [9 charge, 10 blades-claws-fangs, 16 toughness, 2 battle-fury]
  - [9 charge, 10 blades-claws-fangs, 16 toughness, 2 battle-fury]
  - [8 flurry, 10 steal-energy, 16 combat-reflexes, 2]
  - [8 flurry, 9 steal-energy, 16 combat-reflexes, 2]
  - [7 leap-climb, 9 blades-claws-fangs, 15 regeneration, 2]
  - [7 leap-climb, 9 blades-claws-fangs, 15 regeneration, 2]
