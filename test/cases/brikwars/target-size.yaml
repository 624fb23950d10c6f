version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { cart: { at: [19, 10], creation: { size: 5 } } }

cases:
  - name: Size 5 gives +2
    play: [ann shoot cart, [2], [2], [5]]
    expect: { events: [{ type: attack, roll: { total: 4 } }] }
