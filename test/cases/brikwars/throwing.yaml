version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [hand-weapon] } }
  red: { bob: { at: [15, 10] }, bea: { at: [30, 20] } }

cases:
  - name: A throw that reaches is rolled to hit, and the weapon is gone
    play: [ann throw-hand-weapon bob, [4], [2], [5]]
    expect: { bob: { status: out }, ann: { held: [] } }

  - name: A short one lands at the distance rolled
    play: [ann throw-hand-weapon bob, [3]]
    expect: { bob: { hp: 1 }, loot: [{ item: Hand Weapon, at: [13.5, 10] }] }

  - name: A Random Object flies 1d6 - 1, so a 4 falls short of 4 inches
    position:
      blue: { ann: { at: [10, 10], gear: [random-object] } }
      red: { bob: { at: [15, 10] } }
    play: [ann throw-random-object bob, [4]]
    expect: { bob: { hp: 1 }, ann: { held: [] } }
