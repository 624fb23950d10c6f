version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [mighty-warrior], gear: [short-ranged, hand-weapon] } }
  red: { bob: { at: [11.5, 10] } }

cases:
  - name: Skill 5 against Use 2 adds 3 to the Damage
    play: [ann strike bob, [5], [2]]
    expect: { events: [{ type: damage, damage: 5 }] }

  - name: Not at range
    play: [ann shoot bob, [5], [2]]
    expect: { events: [{ type: damage, damage: 2 }] }
