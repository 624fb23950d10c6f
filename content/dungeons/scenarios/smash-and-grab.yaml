version: 1
name: Smash and Grab
summary: Two Heroes a side, one small vault and three chests. It is over in a few minutes.
order: 8
rounds: 16
dungeon:
  name: The Counting House
  terrain: |
    # # # . . . . . . . # # #
    # # # . . % . . . . # # #
    . . . . . . . . . . . . .
    # # # . . . . % . . # # #
    # # # . . . . . . . # # #
  chambers: [D1:J5]
  hallways: [A2:C4, K2:M4]
  entrances: [A3, M3]
chest-pool: [oak-coffer, miners-locker, thieves-cache]
token-pool: { yellow: 1 }
chests: [{ at: G1 }, { at: G5 }, { at: G3 }]
tokens: []
seats:
  - entrance: A3
    exit: M3
    force:
      name: The Lamplighters
      heroes: [brannoc-the-bold, tamsin-underbough]
      spawn:
        [cellar-rat, skeleton, zombie, goblin-sneak, skeleton-archer, crypt-spider, dire-boar, orc-reaver]
  - entrance: M3
    exit: A3
    force:
      name: The Cinder Crew
      heroes: [korga-ironjaw, wren-quickfinger]
      spawn: [cave-bat, skeleton, zombie, bog-newt, kobold-pikeman, plague-zombie, frost-imp, shield-warden]
