version: 1
game: brikwars
cases:
  # Red starts with 500 − (10 + 8 + 9 × 4) = 446 CP, and Blue with 496.
  - name: Dice of 4, 5 and 6 find three shards, which earn 11 models 60 CP
    campaign:
      - &red
        type: join
        force:
          {
            name: Red,
            units: [{ name: Ann, class: hero }, { name: Bob, class: champion }, { name: Mob, count: 9 }],
          }
      - &blue { type: join, force: { name: Blue, units: [{ name: Thug }] } }
      - &win { type: battle, sides: [{ warband: Red, won: true }, { warband: Blue }], dice: [4, 5, 6] }
    expect: { Red: { cp: 506 }, Blue: { cp: 496 } }
  - name: The deduction comes off the total
    rules: { battle-income: { deduction: 10 } }
    campaign: [*red, *blue, *win]
    expect: { Red: { cp: 496 } }
  - name: Income never goes below nothing
    rules: { battle-income: { deduction: 100 } }
    campaign: [*red, *blue, *win]
    expect: { Red: { cp: 446 } }
  - name: A total of 18 is a fourth shard
    campaign: [*red, *blue, { <<: *win, dice: [6, 6, 6] }]
    expect: { Red: { cp: 511 } }
  - name: A Hero who fell does not explore, and two dead make it a warband of nine
    campaign:
      - *red
      - *blue
      - type: battle
        sides: [{ warband: Red, fallen: [Ann, Mob 1, Mob 2] }, { warband: Blue, won: true }]
        # Ann recovers, two die, Bob finds two shards, and Blue's one die for the win finds one.
        dice: [4, 1, 1, 2, 6, 5]
    expect: { Red: { cp: 496 }, Blue: { cp: 541 } }
  - name: Five dice of 5 find five shards, which earn a large warband 65 CP
    campaign:
      - type: join
        force:
          {
            name: Red,
            units:
              [
                { name: Ann, class: hero },
                { name: Bob, class: champion, count: 3 },
                { name: Mob, count: 20 },
              ],
          }
      - *blue
      - { <<: *win, dice: [5, 5, 5, 5, 5] }
    expect: { Red: { cp: 451 } }
