version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [19, 10] } }

cases:
  - name: A tie does nothing
    play: [ann shoot bob, [3], [3]]
    expect: { bob: { hp: 1 } }

  - name: However great the Damage, it costs 1 HP
    position: { red: { bob: { at: [19, 10], stats: { hp: 1 } } } }
    play: [ann shoot bob, [3], [6], [5]]
    expect: { bob: { hp: 1, status: on-table } }
