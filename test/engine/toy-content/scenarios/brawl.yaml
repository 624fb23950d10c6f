version: 1
name: Brawl
rules: plain
rounds: 2
seats:
  - force: red
  - force: blue
  - force: { name: Green, abilities: [keen] }
