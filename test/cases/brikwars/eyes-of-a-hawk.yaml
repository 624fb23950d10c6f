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

  - name: A throw gains nothing, so a 3 falls short of 5 inches
    position:
      blue: { ann: { at: [10, 10], abilities: [eyes-of-a-hawk], gear: [hand-weapon] } }
      red: { bob: { at: [16, 10] } }
    play: [ann throw-hand-weapon bob, [3]]
    expect: { bob: { hp: 1 }, ann: { held: [] } }
