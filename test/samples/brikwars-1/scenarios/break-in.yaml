version: 1
name: Break-in
table: yard
rounds: 4
first: 1
gold: [[10, 8.5]]
seats:
  - force: watch
  - force:
      name: Burglars
      units:
        - { name: Burglar, count: 3, abilities: [dodgey], gear: [hand-weapon, hand-weapon] }
        - { name: Sapper, gear: [explosive, short-ranged] }
