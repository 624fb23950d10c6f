version: 1
name: Brawl
summary: Three at once.
rules: Still Air
rounds: 2
seats:
  - force: plodders
  - force: { name: Strangers }
  - force: keen-eyes
