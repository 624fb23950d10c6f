version: 1
name: Pearl Diver
icon: mermaid
points: 45
range: 4
keywords: [Deep Choir]
generic-keywords: [Mystical]
symbols: [swim]
dial:
  - [8 sidestep, 9, 17 super-senses, 1 probability-control]
  - [8 sidestep, 9, 16 super-senses, 1 probability-control]
  - [7, 9, 16, 1 support]
  - [7, 8, 15, 1 support]
