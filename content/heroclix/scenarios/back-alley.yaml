version: 1
name: Back Alley
summary: Two against two, at close quarters. It is over in a few minutes.
order: 5
points: 125
rounds: 15
objects-each: 0
objects: [{ weight: light, at: F2 }, { weight: light, at: E6 }]
maps:
  - name: Back Alley
    summary: Bins, a puddle and two corners to wait behind.
    look: street
    terrain: |
      . . . # . . . % . .
      . . . # . . . . . .
      . . . . . % . . . .
      . . . . . . . . . .
      . . . . % . . . . .
      . . . . . . # . . .
      . . % . . . # . ~ .
    starts: ["A3:A5", "J3:J5"]
seats:
  - force: { name: Night Shift, figures: [nightwarden, harpoon] }
    squares: [A3, A4]
  - force: { name: Debt Collectors, figures: [ironjaw, cinder] }
    squares: [J5, J4]
