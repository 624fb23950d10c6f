version: 1
name: Bone Caller
icon: grim-reaper
summary: Never short of help.
kind: spawn
points: 35
range: 8
dial:
  - [6 summon, 10 magic-blast, 16, 2 necromancy]
  - [6 summon, 10 magic-blast, 15, 2 necromancy]
  - [6 summon, 9, 15, 2 necromancy]
  - [5, 9, 14, 2 necromancy]
  - [5, 8, 13, 1]
  - [4, 7, 12, 1]
