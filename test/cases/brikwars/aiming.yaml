version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [19, 10] } }

cases:
  - name: The whole Move buys +1
    play: [ann aim ann shoot bob, [2], [2]]
    expect: { ann: { move: 0 }, events: [{ type: attack, roll: { total: 3 }, hit: true }] }

  - name: Not after moving
    play: ["ann move 11,10 ann", { refuse: aim }]
