version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [sniper], gear: [short-ranged, hand-weapon] } }
  red: { bob: { at: [11.5, 10] } }

cases:
  - name: +2 Skill and Damage at range
    play: [ann shoot bob, [2], [3]]
    expect: { bob: { status: out } }

  - name: -2 Skill in close combat
    play: [ann strike bob, [3]]
    expect: { events: [{ type: attack, roll: { total: 1 } }] }
