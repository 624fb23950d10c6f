version: 1
game: brikwars
position:
  blue:
    {
      ann: { at: [10, 10], gear: [hand-weapon, short-ranged] },
      al: { at: [10, 20], abilities: [aura-of-adrenaline] },
    }
  red: { bob: { at: [11.5, 10], gear: [hand-weapon] } }

cases:
  - name: +1 close combat Damage, and nothing to hit
    play: [ann strike bob pass, [2], [4]]
    expect: { bob: { status: out }, events: [{ type: attack, roll: { total: 2 } }] }

  - name: +1 to parry
    position: { active: red }
    play: [bob strike ann parry, [4], [3], [5], [2]]
    expect: { ann: { hp: 1 }, events: [{ type: damage, damage: 3 }] }

  - name: Nothing at range
    play: [ann shoot bob, [3], [4]]
    expect: { bob: { hp: 1 } }
