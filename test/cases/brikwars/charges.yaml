version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [{ item: hand-weapon, tags: [pointed] }] } }
  red: { bob: { at: [16, 10] } }

cases:
  - name: A mounted lance with a 7 inch run has Momentum 2, and 2 + 3 + 1 + 4 beats a Hero's 4 + 5
    position:
      blue:
        nag: { at: [10, 10], stock: horse }
        ann: { rides: nag, gear: [{ item: two-handed-weapon, tags: [pointed] }] }
      red: { bob: { at: [19, 10], stock: hero, cliche: { name: Brute, feats: [smite] } } }
    play: [nag charge bob, [4], [2, 3, 1, 4], [4, 5]]
    expect: { bob: { status: out, by: ann } }

  - name: A minifig has Momentum 1 however far it runs
    play: [ann charge bob, [2], [2, 3]]
    expect: { bob: { status: out } }

  - name: A blunt weapon gains nothing
    position: { blue: { ann: { at: [10, 10], gear: [hand-weapon] } } }
    play: [ann charge bob, [2], [5]]
    expect: { bob: { status: out } }

  - name: It needs a run of 2 inches
    position: { red: { bob: { at: [12.9, 10] } } }
    play: [ann, { refuse: charge }]

  - name: A sprint can end in a charge
    position: &far { red: { bob: { at: [19.4, 10] } } }
    play: [ann charge bob, [3], [2], [2, 3]]
    expect: { bob: { status: out } }

  - name: Or fall short, and lose the Action
    position: *far
    play: [ann charge bob, [2]]
    expect: { ann: { at: [17, 10], actions: 0 }, bob: { hp: 1 } }
