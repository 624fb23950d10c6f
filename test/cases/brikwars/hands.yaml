version: 1
game: brikwars
position:
  red: { bob: { at: [30, 20] } }

cases:
  - name: A Heavy Weapon pairs with a shield, and nothing else
    position: { blue: { ann: { at: [10, 10], gear: [heavy-weapon, hand-weapon, shield] } } }
    expect: { ann: { held: [heavy-weapon, shield], stowed: [hand-weapon] } }

  - name: A rifle takes both hands
    position: { blue: { ann: { at: [10, 10], gear: [long-ranged, shield] } } }
    expect: { ann: { held: [long-ranged], stowed: [shield] } }
