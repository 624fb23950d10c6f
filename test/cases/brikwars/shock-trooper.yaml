version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [shock-trooper], gear: [hand-weapon, short-ranged] } }
  red: { bob: { at: [11.5, 10] } }

cases:
  - name: +2 Skill and Damage in close combat
    play: [ann strike bob, [2], [3]]
    expect: { bob: { status: out }, events: [{ type: attack, roll: { total: 4 } }] }

  - name: -2 Skill at range
    play: [ann shoot bob, [4]]
    expect: { events: [{ type: attack, roll: { total: 2 } }] }
