version: 1
name: The Unmapped Deep
summary: Solitaire, in a dungeon that is generated afresh for every delve.
order: 5
set-up: generated
tiles: 11
chest-pool: [iron-strongbox, sea-trunk, bone-casket, wizard-trunk, dragon-hoard, gilded-casket]
token-pool: { yellow: 2, blue: 5, red: 3 }
victim-pool: [gravedigger, farmer, cook, student]
furniture: { wooden-door: 2 }
spares: { wooden-door: 1, iron-door: 1, hindering: 2, water: 2, artifact: 2 }
seats:
  - force: ashen-band
