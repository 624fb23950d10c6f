version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [heavy-weapon] } }
  red: { bob: { at: [11.5, 10], gear: [shield] } }

cases:
  - name: Skill 4 against 4 is parried, and 5 + 2 - 3 ties the Armor
    play: [ann strike bob parry, [4], [4], [5], [3]]
    expect: { bob: { hp: 1 }, events: [{ type: damage, damage: 4 }] }

  - name: Skill 3 against 4 is not
    play: [ann strike bob parry, [4], [3], [3]]
    expect: { bob: { status: out } }

  - name: It must also reach the Use of its own weapon
    position:
      blue: { ann: { at: [10, 10], gear: [hand-weapon] } }
      red: { bob: { at: [11.5, 10], gear: [heavy-weapon] } }
    play: [ann strike bob parry, [2], [2], [5]]
    expect: { bob: { status: out } }

  - name: Only a shield parries a charge
    position: { red: { bob: { at: [15, 10], gear: [hand-weapon] } } }
    play: [ann charge bob]
    expect: { roll: skill }

  - name: And a shield does
    position: { red: { bob: { at: [15, 10], gear: [hand-weapon, shield] } } }
    play: [ann charge bob]
    expect: { prompt: counter }
