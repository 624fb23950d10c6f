version: 1
name: Duel
order: 1
rounds: 30
seats:
  - force: red
  - force: blue
