version: 1
game: brikwars
name: Heavy Bolters
summary: 64 CP of plain minifigs, each with the same gun.
type: raiders
units:
  - { name: Gunner, count: 4, gear: [heavy-bolter] }
