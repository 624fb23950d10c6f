version: 1
game: brikwars
position:
  start: set-up
  blue: { ann: { at: [10, 10], abilities: [training], gear: [short-ranged, hand-weapon] } }
  red: { bob: { at: [11.5, 10], stats: { hp: 1 } } }

cases:
  - name: +1 on Skill and Damage with the group that it picks
    play: [ranged, [6], [1], ready ready ann shoot bob pass, [2], [4]]
    expect: { bob: { hp: 1 } }

  - name: Nothing with another
    play: [heavy, [6], [1], ready ready ann strike bob pass, [2], [4]]
    expect: { bob: { hp: 2 }, events: [{ type: attack, roll: { total: 2 } }] }

  - name: The heavy group covers a Heavy Weapon, so 2 + 1 hits and 2 + 2 + 1 kills
    position:
      blue: { ann: { at: [10, 10], abilities: [training], gear: [heavy-weapon] } }
      red: { bob: { at: [11.5, 10] } }
      start: set-up
    play: [heavy, [6], [1], ready, ready, ann strike bob pass, [2], [2]]
    expect: { bob: { status: out } }
