version: 1
name: Moon Cub
icon: wolf-head
summary: Runs with the pack.
points: 35
classes: [Werewolf]
cabal: Moon
dial:
  - [8 sprint, 9, 16, 2]
  - [7 sprint, 9, 15, 2]
  - [7, 8, 14, 1]
  - [6, 7, 14, 1]
