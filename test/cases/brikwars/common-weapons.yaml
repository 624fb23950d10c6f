version: 1
game: brikwars
cases:
  - name: All six are as printed, at 6 + 10 + 7 + 9 + 12 + 13 CP
    roster:
      name: A
      units:
        - name: Ann
          gear: [smg, assault-rifle, laser-rifle, heavy-laser-rifle, heavy-bolter, death-sniper-rifle]
    expect:
      cost: 61
      items:
        Ann:
          profile:
            gear:
              SMG: { use: 3, shots: 2, range: 6, damage: 1d6 }
              Assault Rifle: { use: 3, shots: 2, range: 12, damage: 1d6+3 }
              Laser Rifle: { use: 3, shots: 1, range: 12, damage: 1d6+3 }
              Heavy Laser Rifle: { use: 3, shots: 1, range: 15, damage: 1d6+5 }
              Heavy Bolter: { use: 3, shots: 2, range: 15, damage: 1d6+5 }
              Death-sniper Rifle: { use: 4, shots: 1, range: 24, damage: 2d6+5 }
  - name: They do not depend on the upgrade chart
    rules: { weapon-upgrades: off }
    roster: { name: A, units: [{ name: Ann, count: 2, gear: [heavy-bolter] }] }
    expect: { cost: 32 }
  - name: Off, a warband with an SMG cannot take the field
    rules: { common-weapons: off }
    position: { blue: { ann: { at: [10, 10], gear: [smg] } }, red: { bob: { at: [15, 10] } } }
    refused: blue carries the SMG
