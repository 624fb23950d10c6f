version: 1
game: brikwars
cases:
  - name: Each has its listed price and figures
    rule-set: base
    roster:
      name: A
      units:
        [
          { name: Minifig },
          { name: Officer, stock: officer },
          { name: Hero, stock: hero },
          { name: Horse, stock: horse },
        ]
    expect:
      items:
        Minifig: { cost: 4, profile: { skill: 1d6, move: 5, armor: 4 } }
        Officer: { cost: 7, profile: { skill: 1d6+1, move: 6, armor: 1d6+2, abilities: [leadership] } }
        Hero: { cost: 11, profile: { skill: 1d10, move: 7, armor: 2d6, abilities: [heroic-ego] } }
        Horse: { cost: 9, profile: { skill: 1d6, move: 10, armor: 1d6, hp: 2 } }
  - name: A horse written out as a creation costs the same 9, as 1 for its body, 5 for Move, 1 for Mind and 2 to kick
    roster:
      name: A
      units:
        - name: Nag
          creation: { size: 2, level: 0, move: 10, mind: half, monster: true }
          gear: [{ item: melee, name: Kick }]
    expect:
      {
        cost: 9,
        items: { Nag: { profile: { move: 10, armor: 1d6, gear: { Kick: { use: 2, damage: 1d6 } } } } },
      }
