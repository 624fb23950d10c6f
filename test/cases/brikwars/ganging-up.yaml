version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [hand-weapon], fighting: [bob, bea, ben] } }
  red: { bob: { at: [11.5, 10] }, bea: { at: [8.5, 10] }, ben: { at: [10, 11.5] } }

cases:
  - name: Three enemies make -2
    play: [ann strike bob, [3]]
    expect: { events: [{ type: attack, roll: { total: 1 }, hit: false }] }
