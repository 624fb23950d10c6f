version: 1
name: Lackey
icon: hood
points: 5
bystander: true
dial:
  - [6, 7, 14, 1]
