version: 1
name: The Deep Dark
summary: The monster seat's pool, from rats to a dragon. It has no Heroes.
spawn:
  - cave-bat
  - skeleton
  - zombie
  - kobold-pikeman
  - plague-zombie
  - frost-imp
  - grave-wisp
  - shield-warden
  - ghoul-dancer
  - gargoyle
  - bone-caller
  - barrow-wraith
  - minotaur-lord
  - vault-drake
