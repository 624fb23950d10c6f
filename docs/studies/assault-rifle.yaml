version: 1
game: brikwars
name: Assault Rifles
summary: 70 CP of plain minifigs, each with the same gun.
type: raiders
units:
  - { name: Gunner, count: 5, gear: [assault-rifle] }
