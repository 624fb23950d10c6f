version: 1
name: The Turning Vault
summary: One player leads the Heroes, and the other runs everything that lives in the vault.
order: 4
dungeon: turning-vault
chest-pool: [dragon-hoard, wizard-trunk, gilded-casket, alchemist-case, bone-casket, war-chest]
token-pool: { yellow: 5, blue: 6, red: 1 }
victim-pool: [gravedigger, farmer, cook, student]
spares: { wooden-door: 2, iron-door: 1, hindering: 3, water: 2, artifact: 2 }
artifacts: [P10]
seats:
  - force: stormcrows
  - { force: the-deep-dark, plays: monsters }
