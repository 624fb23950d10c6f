version: 1
game: brikwars
cases:
  - name: A Size 4 tank of Level 2, with Move 8 and a Size 3 gun, costs 8 + 4 + 9
    roster:
      {
        name: A,
        units: [{ name: Tank, creation: { size: 4, level: 2, move: 8 }, gear: [{ item: gun, size: 3 }] }],
      }
    expect:
      {
        cost: 21,
        items:
          { Tank: { profile: { armor: 2d10, hp: 4, gear: { Gun: { use: 5, range: 14, damage: 3d6 } } } } },
      }
  - name: Flesh counts as half a Level, and half a Mind halves only the first price
    roster:
      {
        name: A,
        units: [{ name: Hound, creation: { size: 2, mind: half, monster: true }, stats: { skill: 1 } }],
      }
    expect: { cost: 4, items: { Hound: { profile: { armor: 1d6, skill: 1d6+1 } } } }
  - name: A Level 1 flyer pays 3 for each 2", and an extra Mind what the first cost
    roster:
      {
        name: A,
        units:
          [
            {
              name: Drake,
              creation: { size: 3, level: 1, move: 8, flies: true, mind: full, extra-minds: 1 },
            },
          ],
      }
    expect: { cost: 21 }
  - name: Level cannot pass Size
    roster: { name: A, units: [{ name: Box, creation: { size: 1, level: 2 } }] }
    refused: too small for Structure Level 2
  - name: Extra Minds need Size 2
    roster: { name: A, units: [{ name: Imp, creation: { size: 1, mind: full, extra-minds: 1 } }] }
    refused: Size 2 or more
