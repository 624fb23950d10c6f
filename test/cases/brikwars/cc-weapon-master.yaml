version: 1
game: brikwars
position:
  blue:
    { ann: { at: [10, 10], abilities: [cc-weapon-master], gear: [heavy-weapon, heavy-weapon, short-ranged] } }
  red: { bob: { at: [11.5, 10] } }

cases:
  - name: It holds two Heavy Weapons, and adds a d6 to Skill and Damage
    play: [{ expect: { ann: { held: [heavy-weapon, heavy-weapon] } } }, ann strike bob, [1, 2], [1, 2]]
    expect: { bob: { status: out } }

  - name: And to its Armor in close combat
    position: { active: red, red: { bob: { at: [11.5, 10], gear: [hand-weapon] } } }
    play: [bob strike ann pass, [2], [5], [2]]
    expect: { ann: { hp: 1 }, events: [{ type: damage, armor: { total: 6 } }] }

  - name: It throws a d6 further
    position:
      {
        blue: { ann: { at: [10, 10], abilities: [cc-weapon-master], gear: [hand-weapon] } },
        red: { bob: { at: [20, 10] } },
      }
    play: [ann throw-hand-weapon bob, [5, 4], [2], [5]]
    expect: { bob: { status: out } }

  - name: It does not shoot
    play: [ann draw-short-ranged ann, { refuse: shoot }]
