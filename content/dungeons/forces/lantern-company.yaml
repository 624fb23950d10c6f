version: 1
name: Lantern Company
summary: A knight, a thief, a healer and a fire mage.
heroes:
  - brannoc-the-bold
  - wren-quickfinger
  - sister-ilse
  - maelis-emberhand
spawn:
  - cellar-rat
  - skeleton
  - zombie
  - goblin-sneak
  - skeleton-archer
  - crypt-spider
  - dire-boar
  - orc-reaver
  - hedge-shaman
  - cinder-cultist
  - cave-troll
