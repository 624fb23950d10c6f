version: 1
game: brikwars
cases:
  - name: +2 damage costs 1 CP, and its quarter of Use rounds up
    roster: { name: A, units: [{ name: Ann, gear: [{ item: hand-weapon, upgrades: { damage: 1 } }] }] }
    expect: { cost: 7, items: { Ann: { profile: { gear: { Hand Weapon: { use: 3, damage: 1d6+2 } } } } } }
  - name: Use is rounded once, so two quarters and a half make one
    roster:
      { name: A, units: [{ name: Ann, gear: [{ item: short-ranged, upgrades: { damage: 2, range: 1 } }] }] }
    expect:
      {
        cost: 10,
        items: { Ann: { profile: { gear: { Short-Ranged: { use: 4, range: 9, damage: 1d6+4 } } } } },
      }
  - name: The chart makes a Laser Rifle from a 12" rifle, at its printed price
    roster:
      { name: A, units: [{ name: Ann, gear: [{ item: long-ranged, upgrades: { damage: 1, use: 1 } }] }] }
    expect:
      {
        cost: 11,
        items: { Ann: { profile: { gear: { Long-Ranged: { use: 3, range: 12, damage: 1d6+3 } } } } },
      }
  - name: Another shot costs 3 CP and no Use
    roster: { name: A, units: [{ name: Ann, gear: [{ item: short-ranged, upgrades: { shots: 1 } }] }] }
    expect: { cost: 10, items: { Ann: { profile: { gear: { Short-Ranged: { use: 3, shots: 2 } } } } } }
  - name: Freely typed figures are legal, with the opponent's consent
    rules: { army-budget: off }
    roster:
      name: A
      units:
        [
          {
            name: Ann,
            gear: [{ item: short-ranged, name: Zapper, custom: { cost: 8, use: 2, damage: 3d6 } }],
          },
        ]
    expect:
      cost: 12
      warnings: [Ann needs the opponent's consent for the figures of its Zapper.]
      items: { Ann: { profile: { gear: { Zapper: { use: 2, range: 6, damage: 3d6 } } } } }
  - name: A common weapon keeps its printed figures
    roster: { name: A, units: [{ name: Ann, gear: [{ item: smg, upgrades: { damage: 1 } }] }] }
    refused: must take its SMG as printed
  - name: A greatsword has no range to add to
    roster: { name: A, units: [{ name: Ann, gear: [{ item: two-handed-weapon, upgrades: { range: 1 } }] }] }
    refused: cannot add range
  - name: A shield is not a weapon
    roster: { name: A, units: [{ name: Ann, gear: [{ item: shield, upgrades: { use: 1 } }] }] }
    refused: not a weapon
