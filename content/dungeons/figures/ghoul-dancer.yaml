version: 1
name: Ghoul Dancer
icon: gluttonous-smile
summary: Feeds as it fights.
kind: spawn
points: 26
range: 4
dial:
  - [9 nimble, 10 vampirism, 15 dodge, 2]
  - [8 nimble, 10 vampirism, 15 dodge, 2]
  - [8 nimble, 9 vampirism, 14, 2]
  - [7, 9 vampirism, 13, 1]
  - [6, 8 vampirism, 12, 1]
