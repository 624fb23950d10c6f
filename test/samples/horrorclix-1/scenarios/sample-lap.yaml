version: 1
name: Sample lap
rounds: 3
maps: [gallows-hill-cemetery]
seats:
  - force: moorland-stray
  - force: { name: Tomb, monsters: [dust-pharaoh], crypt: [fight-back] }
