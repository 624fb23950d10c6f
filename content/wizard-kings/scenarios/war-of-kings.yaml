version: 1
name: War of Kings
summary: A realm each, on a continent that grows with the number of players. Whoever holds the most GP of cities after ten turns wins. With an odd number, one realm is a wilderness. Those with the most borders start with the most gold.
order: 3
fewest-seats: 3
turns: 10
border-gold: 55
maps:
  - - { map: amber-vale, home: 0, turned: true }
    - { map: cinder-march, home: 1, turned: true }
    - { map: greyspine, home: 4, turned: true }
    - { map: whisperwood, home: 6, turned: true }
  - - { map: whisperwood, home: 3 }
    - { map: greyspine, home: 2 }
    - { map: amber-vale, home: 5 }
    - map:
        name: The Barrens
        hexes: |
          f . . d d m
           . . d d m m
          . . . d d d
           . . . . d d
          . m . . d d
           s . . . . d
          ~ . ~ ~ . ~
           ~ ~ ~ ~ ~ ~
        roads: [A4 B4 C3 B2 C1 D1]
seats:
  - { force: feudal, gold: 75 }
  - { force: undead, gold: 40 }
  - { force: dwarves, gold: 32 }
  - { force: elves, gold: 55 }
  - { force: orcs, gold: 38 }
  - { force: feudal, gold: 30 }
  - { force: elves, gold: 28 }
