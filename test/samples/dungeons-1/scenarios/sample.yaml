version: 1
name: A sample
points: 50
rounds: 9
dungeon: sunken-crypt
chest-pool: [iron-strongbox]
token-pool: {yellow: 1, red: 1}
victim-pool: [{name: Cook, speed: 3}]
furniture: {water: 1}
spares: {artifact: 1}
chests: [{at: L8, treasure: 2}]
tokens: [{at: N7, colour: red}]
victims: [{at: H8}]
artifacts: [S8]
seats:
  - {force: alone, entrance: A3, exit: AD13}
