version: 1
name: Tide Caller
icon: cultist
points: 35
range: 5
keywords: [Deep Choir]
generic-keywords: [Mystical]
symbols: [swim]
dial:
  - [6, 9 smoke-cloud, 16 barrier, 1 perplex]
  - [6, 9 smoke-cloud, 16 barrier, 1 perplex]
  - [5, 8, 15, 1 enhancement]
  - [5, 8, 15, 1 enhancement]
