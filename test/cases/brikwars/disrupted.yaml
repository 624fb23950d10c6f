version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [hand-weapon] } }
  red: { bob: { at: [11.5, 10], gear: [hand-weapon], disrupted: true, actions: 1 } }

cases:
  - name: It is hit without a roll, and cannot counter or respond
    play: [ann strike bob, [5]]
    expect: { bob: { status: out } }

  - name: Getting up takes its Move, and leaves its Action
    play: [end-turn, { expect: { bob: { disrupted: false, move: 0 } } }, bob, { refuse: move, offer: strike }]
