version: 1
name: Nightwarden
icon: cowled
points: 75
range: 6
keywords: [Harbour Watch]
generic-keywords: [Detective]
unique: true
dial:
  - [8 running-shot, 11, 17 toughness, 3 leadership]
  - [8 running-shot, 10 penetrating-psychic-blast, 17 toughness, 3 leadership]
  - [7, 10 penetrating-psychic-blast, 17 toughness, 3 leadership]
  - [7, 10, 16 willpower, 2 outwit]
  - [6 leap-climb, 9, 16 willpower, 2 outwit]
  - [6 leap-climb, 9, 15, 2]
