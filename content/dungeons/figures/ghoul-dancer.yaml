version: 1
name: Ghoul Dancer
icon: gluttonous-smile
summary: Feeds as it fights.
kind: spawn
points: 26
range: 4
dial:
  - [9 nimble, 9 vampirism, 15 dodge, 2]
  - [8 nimble, 9 vampirism, 15 dodge, 2]
  - [8 nimble, 8 vampirism, 14, 2]
  - [7, 8 vampirism, 13, 1]
  - [6, 7 vampirism, 12, 1]
