version: 1
name: Four Kings
summary: Four realms meet in the middle of one continent. Whoever holds the most GP of cities after ten turns wins. With three players, the fourth realm lies empty.
order: 3
fewest-seats: 3
turns: 10
maps:
  - [{ map: amber-vale, home: 0, turned: true }, { map: cinder-march, home: 1, turned: true }]
  - [{ map: whisperwood, home: 3 }, { map: greyspine, home: 2 }]
seats:
  - { force: feudal }
  - { force: undead }
  - { force: dwarves }
  - { force: elves }
