version: 1
name: Dead Heat
summary: A race for two, on a map of the first player's choosing.
order: 2
points: 1000
maps: [gallows-hill-cemetery, blackbriar-manor, drowned-abbey]
seats:
  - force: void-skitter
  - force: harvest-jack
