version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [heavy-weapon] } }
  red: { bob: { at: [12, 10] } }

cases:
  - name: A Heavy Weapon strikes from an inch away, which engages them
    play: [ann strike bob, [2]]
    expect: { ann: { at: [10, 10], fighting: [bob] }, bob: { fighting: [ann] } }
