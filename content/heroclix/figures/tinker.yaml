version: 1
name: Tinker
icon: mad-scientist
points: 40
range: 4
generic-keywords: [Scientist]
traits:
  - name: More Machine Than Not
    grants-keywords: [{ keyword: Robot, generic: true, when: force-construction }]
  - name: Remote Control
    modifiers: [{ value: action-total, by: 1, unique: true }]
dial:
  - [6, 9, 16 mastermind, 1 perplex]
  - [6, 9 telekinesis, 16 mastermind, 1 perplex]
  - [5, 8 telekinesis, 15, 1 outwit]
  - [5, 8, 15, 1]
