version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [switcheroo], gear: [random-object] } }
  red: { bob: { at: [12, 10], gear: [smg], gold: 1 } }

cases:
  - name: A 5 steals a weapon out of its hands, for the Move and not the Action
    play: [ann switcheroo bob item-smg nothing, [5]]
    expect: { ann: { held: [random-object, smg], move: 0, actions: 1 }, bob: { held: [] } }

  - name: A 4 does not
    play: [ann switcheroo bob item-smg nothing, [4]]
    expect: { bob: { held: [smg] }, ann: { move: 0 } }

  - name: With an exchange, a 3 is enough
    play: [ann switcheroo bob gold item-random-object, [3]]
    expect: { ann: { held: [], gold: 1 }, bob: { held: [smg, random-object], gold: 0 } }

  - name: Only within an inch
    position: { red: { bob: { at: [12.1, 10], gear: [smg] } } }
    play: [ann, { refuse: switcheroo }]
