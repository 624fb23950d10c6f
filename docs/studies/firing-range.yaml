version: 1
game: brikwars
name: Firing Range
summary: Two bands of 63 CP with ordinary rifles, for other guns to be measured against.
table: millers-green
rounds: 10
seats:
  - force:
      name: Rifles
      type: raiders
      units:
        - { name: Gunner, count: 7, gear: [long-ranged] }
  - force:
      name: The Yardstick
      type: raiders
      units:
        - { name: Rifleman, count: 7, gear: [long-ranged] }
