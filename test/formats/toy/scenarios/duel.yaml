version: 1
name: Duel
order: 1
seats:
  - force: keen-eyes
  - force: Plodders
