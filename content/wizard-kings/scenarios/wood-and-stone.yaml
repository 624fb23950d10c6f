version: 1
name: Wood and Stone
summary: The timed game for two, on four maps. The Dwarves start with a hoard, and the Elves can fly. Hold the most GP of cities after ten turns, or 30 sooner.
order: 2
turns: 10
maps:
  - [{ map: amber-vale, home: 0, turned: true }, { map: cinder-march, home: 1, turned: true }]
  - [{ map: whisperwood, home: 0 }, { map: greyspine, home: 1 }]
seats:
  - { force: elves, gold: 50 }
  - { force: dwarves, gold: 100 }
