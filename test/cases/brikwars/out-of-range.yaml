version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [short-ranged] } }
  red: { bob: { at: [18.5, 10] } }

cases:
  - name: At 7.5 inches, 5 - 2 hits, and Damage 6 + 2 - 2 kills
    play: [ann shoot bob, [5], [6], [2]]
    expect:
      { bob: { status: out }, events: [{ type: attack, roll: { total: 3 } }, { type: damage, damage: 6 }] }

  - name: At exactly its Range there is no penalty
    position: { red: { bob: { at: [17, 10] } } }
    play: [ann shoot bob, [2]]
    expect: { events: [{ type: attack, roll: { total: 2 } }] }
