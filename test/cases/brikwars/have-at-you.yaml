version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [hand-weapon] } }
  red: { bob: { at: [11.5, 10], abilities: [have-at-you], gear: [hand-weapon, shield] } }

cases:
  - name: A 3 parries a 3 and a 2 ripostes, but Damage is still at -1
    play: [ann strike bob riposte, [3], [3], [5], [2], [2], [5]]
    expect:
      { bob: { hp: 1 }, ann: { hp: 1 }, events: [{ type: damage, damage: 4 }, { type: damage, damage: 4 }] }
