version: 1
name: Real Bricks
summary: No board. Play on your own table, and resolve each attack here; wounds and kills are kept.
order: 4
table: none
seats:
  - force: saltmarsh-rogues
  - force: dust-patrol
