version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [15, 10], abilities: [hardy-boy] } }

cases:
  - name: Damage 6 counts as 4
    play: [ann shoot bob, [3], [5]]
    expect: { bob: { hp: 1 }, events: [{ type: damage, damage: 4 }] }

  - name: From a blast too
    position: { blue: { ann: { at: [10, 10], gear: [explosive] } } }
    play: [ann throw-explosive bob, [4], [3], [6]]
    expect: { bob: { hp: 1 } }
