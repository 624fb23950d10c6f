version: 1
name: Patch
icon: medical-pack
points: 30
keywords: [Harbour Watch]
generic-keywords: [Scientist]
dial:
  - [7, 9, 16 willpower, 1 support]
  - [7, 9, 16 willpower, 1 support]
  - [6, 8, 15, 1 support]
  - [6, 7, 14, 1]
