version: 1
game: brikwars
name: Laser Rifles
summary: 66 CP of plain minifigs, each with the same gun.
type: raiders
units:
  - { name: Gunner, count: 6, gear: [laser-rifle] }
