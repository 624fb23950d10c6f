version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [eyes-of-a-hawk], gear: [long-ranged] } }

cases:
  - name: 16 inches is in Range
    position: { red: { bob: { at: [27, 10] } } }
    play: [ann shoot bob, [3], [4]]
    expect: { bob: { status: out } }

  - name: 17 is an inch beyond
    position: { red: { bob: { at: [28, 10] } } }
    play: [ann shoot bob, [3]]
    expect: { events: [{ type: attack, roll: { total: 2 } }] }
