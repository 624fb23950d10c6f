version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [i-love-terrain], gear: [hand-weapon] } }
  red: { bob: { at: [11.5, 10], gear: [heavy-weapon] } }
  terrain: [{ kind: floor, type: ruins, box: [8, 8, 6, 4] }]

cases:
  - name: In ruins, +2 to hit and to Damage
    play: [ann strike bob pass, [2], [3]]
    expect: { bob: { status: out }, events: [{ type: attack, roll: { total: 4 } }] }

  - name: And +2 Armor in close combat
    position: { active: red }
    play: [bob strike ann pass, [3], [4]]
    expect: { ann: { hp: 1 } }

  - name: It can pick woods instead
    position: &woods { start: set-up, terrain: [{ kind: rough, type: woods, box: [8, 8, 6, 4] }] }
    play: [woods, [6], [1], ready ready ann strike bob pass pass, [2], [3]]
    expect: { bob: { status: out } }

  - name: If it does not, woods are nothing to it
    position: *woods
    play: [ruins, [6], [1], ready ready ann strike bob pass pass, [2], [3]]
    expect: { bob: { hp: 1 } }
