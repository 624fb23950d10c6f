version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], stats: { skill: 2 }, gear: [hand-weapon] } }
  red: { bob: { at: [11.5, 10], stats: { armor: 10 } } }

cases:
  - name: A Skill die of 1 misses, although 1 + 2 beats Use 2
    play: [ann strike bob, [1]]
    expect: { events: [{ type: attack, roll: { total: 3 }, hit: false }] }

  - name: Sixes chain, and 6 + 6 + 3 beats Armor 14
    play: [ann strike bob, [2], [6], [6], [3]]
    expect: { bob: { status: out }, events: [{ type: damage, damage: 15 }] }

  - name: A Damage die of 1 comes to 0 whatever is added
    position: { blue: { ann: { at: [10, 10], gear: [heavy-laser-rifle] } }, red: { bob: { at: [15, 10] } } }
    play: [ann shoot bob, [3], [1]]
    expect: { bob: { hp: 1 }, events: [{ type: damage, damage: 0 }] }

  - name: So does an Armor die of 1
    position: { red: { bob: { at: [11.5, 10], stock: officer } } }
    play: [ann strike bob, [2], [2], [1]]
    expect: { bob: { status: out }, events: [{ type: damage, armor: { total: 0 } }] }

  - name: A d10 earns its bonus d6 on a 10, not on a 6
    position: { blue: { ann: { at: [10, 10], stock: hero, gear: [hand-weapon] } } }
    play: [ann strike bob, [10], [2], [3]]
    expect: { events: [{ type: attack, roll: { dice: [10, 2], total: 12 } }] }
