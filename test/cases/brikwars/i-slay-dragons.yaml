version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [i-slay-dragons], gear: [long-ranged] } }

cases:
  - name: A monster loses d3 Size
    position: { red: { wyrm: { at: [19, 10], creation: { size: 4, monster: true } } } }
    play: [ann shoot wyrm, [3], [4], [2], [5]]
    expect: { wyrm: { hp: 1 } }

  - name: A minifig loses d3 HP
    position: { red: { bob: { at: [19, 10], stats: { hp: 2 } } } }
    play: [ann shoot bob, [3], [4], [3]]
    expect: { bob: { hp: 1 } }

  - name: A machine loses only 1
    position: { red: { cart: { at: [19, 10], creation: { size: 4 } } } }
    play: [ann shoot cart, [3], [4], [2]]
    expect: { cart: { hp: 3 } }
