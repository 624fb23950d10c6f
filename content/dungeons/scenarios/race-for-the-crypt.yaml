version: 1
name: Race for the Crypt
summary: Two rival teams come in from opposite ends, and take turns setting the Spawn on each other.
order: 2
dungeon: sunken-crypt
chest-pool: [oak-coffer, iron-strongbox, pilgrim-reliquary, sea-trunk, bone-casket, gilded-casket]
victim-pool: [gravedigger, farmer, cook, student]
spares: { wooden-door: 2, iron-door: 1, hindering: 3, water: 2, artifact: 2 }
chests: [{ at: L8 }, { at: S8 }, { at: S2 }, { at: M14 }]
tokens: [{ at: N7 }, { at: Q9 }, { at: T4 }, { at: N12 }, { at: H8 }, { at: W8 }]
seats:
  - { force: lantern-company, entrance: A3, exit: AD13 }
  - { force: ashen-band, entrance: AD13, exit: A3 }
