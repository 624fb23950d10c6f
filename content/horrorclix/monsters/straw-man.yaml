version: 1
name: Straw Man
icon: scarecrow
summary: Only a scarecrow, until it has killed.
points: 50
classes: [Construct]
other-side:
  name: Crow King
  icon: raven
  when: kill
  click: 1
  classes: [Slasher]
  continuous: [bloodborn, leap-climb]
dial:
  - [7, 9 exploit, 15 phantom, 2]
  - [7, 8 exploit, 15 phantom, 2]
  - [6, 8, 15, 2]
  - [6, 8, 14, 2]
  - [5, 7, 14, 1]
