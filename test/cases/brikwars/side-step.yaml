version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [hand-weapon, short-ranged] } }
  red: { bob: { at: [11.5, 10], abilities: [side-step] } }

cases:
  - name: A 5 makes the hit fail
    play: [ann strike bob, [4], [5]]
    expect: { bob: { hp: 1 } }

  - name: A 4 does not
    play: [ann strike bob, [4], [4], [5]]
    expect: { bob: { status: out } }

  - name: It is no help against a shot
    play: [ann shoot bob, [4]]
    expect: { roll: damage }
