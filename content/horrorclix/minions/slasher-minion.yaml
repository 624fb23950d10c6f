version: 1
name: Slasher Minion
icon: executioner-hood
summary: Has learned by example.
points: 0
classes: [Slasher]
dial:
  - [5, 9, 14, 1]
