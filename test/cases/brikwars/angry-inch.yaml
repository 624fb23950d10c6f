version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [hand-weapon] } }

cases:
  - name: A free step brings the weapon into reach
    position: { red: { bob: { at: [12.5, 10], gear: [heavy-weapon] } } }
    play: [ann strike bob pass, [1]]
    expect: { ann: { at: [11, 10], move: 5 } }

  - name: It is only an inch
    position: { red: { bob: { at: [12.6, 10] } } }
    play: [ann, { refuse: strike }]

  - name: It provokes nothing, though it comes into the reach of a ready enemy
    position:
      blue: { ann: { at: [10, 10], gear: [hand-weapon] } }
      red: { bob: { at: [12.5, 10] }, bea: { at: [11, 11.4], gear: [hand-weapon], actions: 1 } }
    play: [ann strike bob, [2], [5]]
    expect: { bob: { status: out }, bea: { actions: 1 } }
