version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [two-handed-weapon, body-armor] } }
  red: { bob: { at: [12.5, 10], gear: [body-armor] } }

cases:
  - name: Each takes an inch, and Damage 6 ties Armor 4 + 2
    play: [ann strike bob, [4], [4, 2]]
    expect: { ann: { move: 3 }, bob: { hp: 1, move: 4 } }
