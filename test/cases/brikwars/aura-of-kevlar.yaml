version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [19, 10] }, bea: { at: [19, 20], abilities: [aura-of-kevlar] } }

cases:
  - name: Damage 5 ties Armor 4 + 1
    play: [ann shoot bob, [3], [4]]
    expect: { bob: { hp: 1 } }

  - name: It ends with its bearer
    play: [{ edit: { type: take-out, unit: bea } }, ann shoot bob, [3], [4]]
    expect: { bob: { status: out } }

  - name: It does nothing for an enemy
    position:
      blue: { ann: { at: [10, 10], abilities: [aura-of-kevlar], gear: [long-ranged] } }
      red: { bob: { at: [19, 10] } }
      active: blue
    play: [ann shoot bob, [3], [4]]
    expect: { bob: { status: out } }
