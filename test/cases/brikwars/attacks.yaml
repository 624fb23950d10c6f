version: 1
game: brikwars
position:
  red: { bob: { at: [11.5, 10], stats: { hp: 3 } } }

cases:
  - name: Two weapons are rolled apart, and their Damage does not add up
    position: { blue: { ann: { at: [10, 10], gear: [hand-weapon, hand-weapon] } } }
    play: [ann strike bob, [2], [4], [2], [4]]
    expect: { bob: { hp: 4 } }

  - name: A second Attack repeats one strike, not both
    position: { blue: { ann: { at: [10, 10], stats: { attacks: 1 }, gear: [hand-weapon, hand-weapon] } } }
    play: [ann strike bob, [2], [5], [2], [5], [2], [5]]
    expect: { bob: { hp: 1 } }

  - name: Each shot is rolled, and Attacks add none
    position: { blue: { ann: { at: [6, 10], stats: { attacks: 1 }, gear: [smg] } } }
    play: [ann shoot bob, [3], [5], [3], [5]]
    expect: { bob: { hp: 2 } }
