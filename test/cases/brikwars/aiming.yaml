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

  - name: It lasts only the turn, so a later Response is at -2 alone
    position:
      blue: { ann: { at: [10, 10], gear: [long-ranged] } }
      red: { bob: { at: [19, 10] } }
    play: [ann aim end-turn, "bob move 18,10 ann", [4]]
    expect: { events: [{ type: attack, roll: { total: 2 }, hit: false }] }
