version: 1
game: brikwars
position:
  red: { bob: { at: [16, 10], abilities: [deft-striker], gear: [hand-weapon], actions: 1 } }

cases:
  - name: Outreached by half an inch, it still strikes first
    position: { blue: { ann: { at: [12.5, 10], gear: [heavy-weapon] } } }
    play: [ann charge bob strike pass, [2], [5]]
    expect: { ann: { status: out }, bob: { hp: 1 } }

  - name: Outreached by an inch or more, it does not
    position: { blue: { ann: { at: [12.5, 10], abilities: [bulging-biceps], gear: [two-handed-weapon] } } }
    play: [ann charge bob strike, [4], [2, 3]]
    expect: { bob: { status: out }, ann: { hp: 1 } }

  - name: It strikes first however far the charger has run
    position: { blue: { ann: { at: [10, 10], gear: [heavy-weapon] } } }
    play: [ann charge bob strike pass, [2], [5]]
    expect: { ann: { status: out } }
