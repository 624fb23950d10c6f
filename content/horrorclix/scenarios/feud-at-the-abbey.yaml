version: 1
name: Feud at the Abbey
summary: An ordinary battle between two armies, for victory points.
order: 3
rules: base
points: 300
rounds: 30
maps: [drowned-abbey, blackbriar-manor, gallows-hill-cemetery]
seats:
  - force: the-night-pack
  - force: the-restless-dead
