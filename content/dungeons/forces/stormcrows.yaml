version: 1
name: Stormcrows
summary: An assassin, a storm witch, a monk and a sea warrior.
heroes:
  - sable-nightjar
  - ysolde-stormcrow
  - brother-aldous
  - nerida-saltborn
spawn:
  - cellar-rat
  - cave-bat
  - skeleton
  - goblin-sneak
  - crypt-spider
  - kobold-pikeman
  - grave-wisp
  - orc-reaver
  - ghoul-dancer
  - barrow-wraith
