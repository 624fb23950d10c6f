version: 1
game: brikwars
name: Heavy Laser Rifles
summary: 65 CP of plain minifigs, each with the same gun.
type: raiders
units:
  - { name: Gunner, count: 5, gear: [heavy-laser-rifle] }
