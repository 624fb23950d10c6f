version: 1
game: brikwars
name: SMGs
summary: 70 CP of plain minifigs, each with the same gun.
type: raiders
units:
  - { name: Gunner, count: 7, gear: [smg] }
