version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [fervent-charge], gear: [hand-weapon] } }
  red: { bob: { at: [16, 10] } }

cases:
  - name: A blunt weapon gains the Momentum die, and +2 Skill and Damage
    play: [ann charge bob, [2], [1, 2]]
    expect:
      { bob: { status: out }, events: [{ type: attack, roll: { total: 4 } }, { type: damage, damage: 5 }] }

  - name: It has +2 Armor against whoever meets the charge
    position: { red: { bob: { at: [16, 10], gear: [heavy-weapon], actions: 1 } } }
    play: [ann charge bob strike pass, [3], [4], [1]]
    expect: { ann: { hp: 1 } }

  - name: Nothing when it is not charging
    position: { red: { bob: { at: [11.5, 10] } } }
    play: [ann strike bob, [2], [4]]
    expect: { bob: { hp: 1 } }
