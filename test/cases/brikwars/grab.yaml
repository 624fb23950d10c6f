version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10] }, al: { at: [13, 10], gear: [hand-weapon] } }
  red: { bob: { at: [11.5, 10] } }

cases:
  - name: Whoever is held is hit without a roll
    play: [ann grab bob, [2], al strike bob, [5]]
    expect: { bob: { status: out }, ann: { grabs: null } }

  - name: Neither moves, and a tie does not escape
    play: [ann grab bob, [2], end-turn, bob, { refuse: move }, escape, [3], [3]]
    expect: { ann: { grabs: bob }, bob: { actions: 0 } }

  - name: A higher roll does
    play: [ann grab bob, [2], end-turn, bob escape, [4], [3]]
    expect: { ann: { grabs: null } }

  - name: It takes a free hand
    position: { blue: { ann: { at: [10, 10], gear: [hand-weapon, shield] } } }
    play: [ann, { refuse: grab }]

  - name: The holder is hit without a roll too
    position:
      blue: { ann: { at: [10, 10] }, al: { at: [2, 2] } }
      red: { bob: { at: [11.2, 10] }, bea: { at: [8.8, 10], gear: [hand-weapon] } }
    play: [ann grab bob, [2], end-turn, bea strike ann, [5]]
    expect: { ann: { status: out } }

  - name: A shot at whoever is held is still rolled
    position:
      blue: { ann: { at: [10, 10] }, al: { at: [11.2, 16], gear: [long-ranged] } }
      red: { bob: { at: [11.2, 10] } }
    play: [ann grab bob, [2], al shoot bob, [2]]
    expect: { bob: { hp: 1 }, events: [{ type: attack }, { type: attack, hit: false }] }
