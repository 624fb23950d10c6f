version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [hand-weapon] } }
  red: { bob: { at: [16, 10] } }

cases:
  - name: 5 against 2 pushes a survivor 3 inches, Disrupted
    play: [ann charge bob, [2], [3], [5], [2]]
    expect: { bob: { at: [19, 10], disrupted: true } }

  - name: A tie does nothing
    play: [ann charge bob, [2], [3], [4], [4]]
    expect: { bob: { at: [16, 10], disrupted: false } }
