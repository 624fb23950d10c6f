version: 1
game: brikwars
name: Death-sniper Rifles
summary: 68 CP of plain minifigs, each with the same gun.
type: raiders
units:
  - { name: Gunner, count: 4, gear: [death-sniper-rifle] }
