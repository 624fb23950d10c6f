version: 1
game: brikwars
cases:
  - name: Three stock Heroes cost 9 each
    rule-set: base
    roster: { name: A, units: [{ name: Hero, stock: hero, count: 3 }] }
    expect: { cost: 27 }
  - name: Eight cost half each, and their gear costs what it did
    rule-set: base
    roster: { name: A, units: [{ name: Hero, stock: hero, count: 8, gear: [hand-weapon] }] }
    expect: { cost: 60 }
