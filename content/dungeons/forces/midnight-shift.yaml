version: 1
name: Midnight Shift
summary: HorrorClix monsters, a hunter and a cub, delve beside a Mage Knight thief.
heroes:
  - { monster: night-watchman }
  - { monster: moon-cub }
  - wren-quickfinger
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
