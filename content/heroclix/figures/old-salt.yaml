version: 1
name: Old Salt
icon: monk-face
points: 40
range: 4
keywords: [Harbour Watch]
generic-keywords: [Mystical]
traits:
  - name: Reads the Tide
    modifiers: [{ value: range, by: 1, for: adjacent-friends, keyword: Harbour Watch, unique: true }]
dial:
  - [6 sidestep, 9 smoke-cloud, 16 barrier, 1 perplex]
  - [6 sidestep, 9 smoke-cloud, 16 barrier, 1 perplex]
  - [5, 8, 16 willpower, 1 enhancement]
  - [5, 8, 15 willpower, 1 enhancement]
