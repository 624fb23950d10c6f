version: 1
name: War of Kings
summary: A realm each, on a continent that grows with the number of players. Whoever holds the most GP of cities after ten turns wins. With an odd number, one realm lies empty.
order: 3
fewest-seats: 3
turns: 10
maps:
  - - { map: amber-vale, home: 0, turned: true }
    - { map: cinder-march, home: 1, turned: true }
    - { map: whisperwood, home: 4, turned: true }
    - { map: greyspine, home: 6, turned: true }
  - - { map: whisperwood, home: 3 }
    - { map: greyspine, home: 2 }
    - { map: amber-vale, home: 5 }
    - { map: cinder-march }
seats:
  - { force: feudal }
  - { force: undead }
  - { force: dwarves }
  - { force: elves }
  - { force: orcs }
  - { force: feudal }
  - { force: dwarves }
