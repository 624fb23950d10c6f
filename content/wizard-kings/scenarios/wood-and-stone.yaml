version: 1
name: Wood and Stone
summary: The full game for two, on four maps. The first to end a turn with 30 GP of cities wins.
order: 2
turns: 20
maps:
  - [{ map: amber-vale, home: 0, turned: true }, { map: cinder-march, home: 1, turned: true }]
  - [{ map: whisperwood, home: 0 }, { map: greyspine, home: 1 }]
seats:
  - { force: elves, gold: 70 }
  - { force: dwarves, gold: 70 }
