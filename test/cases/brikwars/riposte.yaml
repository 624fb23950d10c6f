version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [hand-weapon] }, al: { at: [13, 10], gear: [hand-weapon] } }
  red: { bob: { at: [11.5, 10], gear: [hand-weapon, hand-weapon] } }

cases:
  - name: 4 - 1 parries a 3 and 5 - 2 fails; then 3 - 1 hits, and 6 + 1 - 1 kills
    play: [ann strike bob riposte, [3], [4], [5], [3], [3], [6], [1]]
    expect:
      { bob: { hp: 1, kills: [ann] }, events: [{ type: damage, damage: 3 }, { type: damage, damage: 6 }] }

  - name: Once in each enemy turn
    play: [ann strike bob riposte, [1], [1], al strike bob, { refuse: riposte, offer: parry }]

  - name: One weapon is not enough
    position: { red: { bob: { at: [11.5, 10], gear: [hand-weapon] } } }
    play: [ann strike bob, { refuse: riposte }]

  - name: A weapon and a shield will do, and the blow back cannot be parried
    position:
      blue: { ann: { at: [10, 10], gear: [heavy-weapon, shield] } }
      red: { bob: { at: [11.5, 10], gear: [heavy-weapon, shield] } }
    play: [ann strike bob riposte, [1], [4], [5]]
    expect: { ann: { status: out } }
