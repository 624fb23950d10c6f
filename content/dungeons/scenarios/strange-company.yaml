version: 1
name: Strange Company
summary: Two rivals lay the tiles themselves, and HorrorClix monsters fight on both sides of the door.
order: 5
rounds: 16
chest-pool: [thieves-cache, miners-locker, alchemist-case, sea-trunk, war-chest, oak-coffer]
victim-pool: [gravedigger, farmer, cook, student]
minion-pool: [slasher-minion, occultist-minion]
furniture: { wooden-door: 1, hindering: 1 }
spares: { wooden-door: 2, iron-door: 1, hindering: 3, water: 2, artifact: 2 }
seats:
  - force: midnight-shift
  - force: stormcrows
