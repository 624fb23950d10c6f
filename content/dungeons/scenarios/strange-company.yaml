version: 1
name: Strange Company
summary: Two rivals lay the tiles themselves, and HorrorClix monsters fight on both sides of the door.
order: 6
points: 125
chest-pool: [thieves-cache, miners-locker, alchemist-case, sea-trunk, war-chest, oak-coffer]
token-pool: { yellow: 5, blue: 1 }
victim-pool: [gravedigger, farmer, cook, student]
minion-pool: [slasher-minion, occultist-minion]
furniture: { wooden-door: 1, hindering: 1 }
spares: { wooden-door: 2, iron-door: 1, hindering: 3, water: 2, artifact: 2 }
seats:
  # HorrorClix monsters are dear for what they do in a dungeon, so their team has 26 points more than its rival.
  - force:
      name: The Night Watch
      heroes: [{ monster: night-watchman }, { monster: moon-cub }, wren-quickfinger, korga-ironjaw]
      spawn:
        - { monster: shambler }
        - { monster: loft-bat }
        - { monster: straw-man }
        - { monster: bog-lurker }
        - skeleton
        - zombie
        - goblin-sneak
        - crypt-spider
        - cellar-rat
  - force: stormcrows
