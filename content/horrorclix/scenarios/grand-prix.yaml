version: 1
name: Grand Prix
summary: The full field, for any number from two to nine.
order: 4
fewest-seats: 2
rounds: 20
points: 1000
maps: [gallows-hill-cemetery, blackbriar-manor, drowned-abbey]
seats:
  - force: moorland-stray
  - force: countess-vesper
  - force: crypt-spinner
  - force: sister-agnes
  - force: void-skitter
  - force: harvest-jack
  - force: belfry-gargoyle
  - force: grey-lady
  - force: mister-giggles
