version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged, explosive] } }
  red: { bob: { at: [16, 10], gear: [long-ranged], hidden: true }, bea: { at: [16, 12] } }

cases:
  - name: It cannot be targeted
    play: [ann shoot, { refuse: bob }]

  - name: A blast still hits it
    play: [ann draw-explosive ann throw-explosive bea, [4], [3], [5]]
    expect: { bob: { status: out } }

  - name: An enemy within 2 inches reveals it
    play: ["ann move 13,10"]
    expect: { bob: { hidden: false } }

  - name: Half its Move keeps it hidden and draws no Response; more reveals it
    position: { active: red, blue: { ann: { at: [10, 10], gear: [long-ranged], actions: 1 } } }
    play: ["bob move 16,7.5", { expect: { bob: { hidden: true }, prompt: unit } }, "bob move 16,7"]
    expect: { bob: { hidden: false }, prompt: response }

  - name: Acting reveals it
    position: { active: red }
    play: [bob shoot ann, [2]]
    expect: { bob: { hidden: false } }
