version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [both-eyes-open], gear: [short-ranged, hand-weapon] } }
  red: { bob: { at: [11.5, 10] } }

cases:
  - name: Skill 5 against Use 3 adds 2 to the Damage
    play: [ann shoot bob, [5], [3]]
    expect: { events: [{ type: damage, damage: 5 }] }

  - name: Not in close combat
    play: [ann strike bob, [5], [3]]
    expect: { events: [{ type: damage, damage: 3 }] }
