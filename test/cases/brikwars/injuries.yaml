version: 1
game: brikwars
cases:
  - name: A Grunt, Leet or Special dies on a 1 or 2
    rules: &rules { battle-income: off }
    campaign:
      - &red
        type: join
        force:
          name: Red
          units:
            - { name: Ann, class: champion, gear: [{ item: hand-weapon, magic: { skill: 1 } }] }
            - { name: Cat, class: leet }
            - { name: Dan }
            - { name: Cart, creation: { size: 2 } }
      - &blue
        type: join
        force: { name: Blue, type: pirates, units: [{ name: Boss, class: hero }, { name: Thug }] }
      - {
          type: battle,
          sides: [{ warband: Red, fallen: [Dan, Cat, Cart] }, { warband: Blue }],
          dice: [3, 2, 1],
        }
    expect: { Red: { models: { Dan: { fate: serving }, Cat: { fate: dead }, Cart: { fate: dead } } } }
  - name: 15 is dead
    rules: *rules
    campaign:
      - *red
      - *blue
      - &falls
        type: battle
        sides: [{ warband: Red, fallen: [{ unit: Ann, by: Thug }] }, { warband: Blue, won: true }]
        dice: [1, 5]
    expect: { Red: { models: { Ann: { fate: dead } } } }
  - name: 16 is more injuries, with Dead, Captured and Multiple rolled again
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [1, 6, 2, 1, 1, 6, 1, 2, 2, 2, 1, 2, 6] }]
    expect: { Red: { models: { Ann: { fate: serving, injuries: [leg, chest] } } } }
  - name: 21 is more injuries too
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [2, 1, 1, 3, 4] }]
    expect: { Red: { models: { Ann: { injuries: [hand] } } } }
  - name: 22 is a leg
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [2, 2] }]
    expect: { Red: { models: { Ann: { injuries: [leg] } } } }
  - name: 23 and a 1 is an arm
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [2, 3, 1] }]
    expect: { Red: { models: { Ann: { injuries: [arm], misses: 0 } } } }
  - name: 23 and a 2 is a missed battle
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [2, 3, 2] }]
    expect: { Red: { models: { Ann: { injuries: [], misses: 1 } } } }
  - name: 24 and a 3 is stupidity
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [2, 4, 3] }]
    expect: { Red: { models: { Ann: { injuries: [stupidity] } } } }
  - name: 24 and a 4 is frenzy
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [2, 4, 4] }]
    expect: { Red: { models: { Ann: { injuries: [frenzy] } } } }
  - name: 25 and a 1 is a smashed leg
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [2, 5, 1] }]
    expect: { Red: { models: { Ann: { injuries: [smashed-leg] } } } }
  - name: 25 and a 2 is a missed battle
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [2, 5, 2] }]
    expect: { Red: { models: { Ann: { injuries: [], misses: 1 } } } }
  - name: 26 is the chest
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [2, 6] }]
    expect: { Red: { models: { Ann: { injuries: [chest] } } } }
  - name: 31 is an eye
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [3, 1] }]
    expect: { Red: { models: { Ann: { injuries: [eye], fate: serving } } } }
  - name: 32 is an old wound, which keeps her out on a 1
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [3, 2, 1] }]
    expect: { Red: { models: { Ann: { injuries: [old-wound], misses: 1 } } } }
  - name: 33 is nerves
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [3, 3] }]
    expect: { Red: { models: { Ann: { injuries: [nerves] } } } }
  - name: 34 is a hand
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [3, 4] }]
    expect: { Red: { models: { Ann: { injuries: [hand] } } } }
  - name: Off, the fallen come back unharmed, with no roll
    rules: { battle-income: off, injuries: off }
    campaign: [*red, *blue, { <<: *falls, dice: [] }]
    expect: { Red: { models: { Ann: { fate: serving, injuries: [], misses: 0 } } } }
  - name: 35 and a 5 misses three battles
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [3, 5, 5] }]
    expect: { Red: { models: { Ann: { misses: 3 } } } }
  - name: 36 is robbed, and the XcP in the weapon stay spent
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [3, 6] }]
    expect: { Red: { models: { Ann: { gear: [], xcp: 4 } } } }
  - name: 41 recovers
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [4, 1] }]
    expect: { Red: { models: { Ann: { fate: serving, injuries: [], misses: 0, xcp: 4 } } } }
  - name: 55 recovers
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [5, 5] }]
    expect: { Red: { models: { Ann: { fate: serving, hates: [] } } } }
  - name: 56 and a 3 hates the attacker
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [5, 6, 3] }]
    expect: { Red: { models: { Ann: { hates: [{ unit: Thug, warband: Blue }] } } } }
  - name: 56 and a 4 hates their leader
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [5, 6, 4] }]
    expect: { Red: { models: { Ann: { hates: [{ unit: Boss }] } } } }
  - name: 56 and a 5 hates the warband
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [5, 6, 5] }]
    expect: { Red: { models: { Ann: { hates: [{ warband: Blue }] } } } }
  - name: 56 and a 6 hates all of its type
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [5, 6, 6] }]
    expect: { Red: { models: { Ann: { hates: [{ type: pirates }] } } } }
  - name: 61 and a 4 is held for 20 CP
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [6, 1, 4] }]
    expect: { Red: { models: { Ann: { fate: captured, ransom: { cp: 20, captor: Blue } } } } }
  - name: 62 is hardened
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [6, 2] }]
    expect: { Red: { models: { Ann: { injuries: [hardened] } } } }
  - name: 63 is hardened
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [6, 3] }]
    expect: { Red: { models: { Ann: { injuries: [hardened] } } } }
  - name: 64 is scars
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [6, 4] }]
    expect: { Red: { models: { Ann: { injuries: [scars] } } } }
  - name: 65 and a 3 loses the pit fight and her gear, and rolls until 35 or less
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [6, 5, 3, 3, 6, 3, 3] }]
    expect: { Red: { models: { Ann: { gear: [], injuries: [nerves] } } } }
  - name: 66 gains 1 XcP, beside the 1 for surviving
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [6, 6] }]
    expect: { Red: { models: { Ann: { xcp: 5 } } } }
  - name: 65 and a 4 wins 50 CP and 2 XcP, on top of the 481 CP left at the start
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [6, 5, 4] }]
    expect: { Red: { cp: 531, models: { Ann: { xcp: 6 } } } }
  - name: The second eye retires her
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [3, 1] }, { <<: *falls, dice: [3, 1] }]
    expect: { Red: { models: { Ann: { fate: retired } } } }
  - name: The ransom goes to the captor
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [6, 1, 4] }, { type: ransom, warband: Red, unit: Ann }]
    expect: { Red: { cp: 461, models: { Ann: { fate: serving } } }, Blue: { cp: 506 } }
  - name: A missed battle earns nothing, and is then over
    rules: *rules
    campaign:
      [
        *red,
        *blue,
        { <<: *falls, dice: [3, 5, 2] },
        { type: battle, sides: [{ warband: Red }, { warband: Blue }] },
      ]
    expect: { Red: { models: { Ann: { misses: 0, battles: 1, xcp: 4 } } } }
  - name: Nobody falls in a battle that she is missing
    rules: *rules
    campaign: [*red, *blue, { <<: *falls, dice: [3, 5, 2] }, { <<: *falls, dice: [4, 1] }]
    refused: Ann of Red is recovering
  - name: An old wound is rolled for before every battle
    rules: *rules
    campaign:
      [
        *red,
        *blue,
        { <<: *falls, dice: [3, 2, 2] },
        { type: battle, sides: [{ warband: Red }, { warband: Blue }], dice: [1] },
      ]
    expect: { Red: { models: { Ann: { misses: 1, battles: 2 } } } }
  - name: The organiser can heal, wound and re-arm
    rules: *rules
    campaign:
      [
        *red,
        *blue,
        { <<: *falls, dice: [2, 2] },
        {
          type: adjust,
          warband: Red,
          unit: Ann,
          heal: leg,
          injure: scars,
          take: Hand Weapon,
          give: shield,
          reason: A miracle,
        },
      ]
    expect: { Red: { cp: 481, models: { Ann: { injuries: [scars], gear: [Shield], xcp: 4 } } } }
  - name: A leg and a chest wound carry into the profile
    roster: { name: A, units: [{ name: Ann, class: champion, injuries: [leg, leg, chest] }] }
    expect: { items: { Ann: { profile: { move: 3, armor: 3 } } } }
  - name: The ransom can be changed, to 4 times 10 CP
    rules: { battle-income: off, injuries: { ransom: 10 } }
    campaign: [*red, *blue, { <<: *falls, dice: [6, 1, 4] }]
    expect: { Red: { models: { Ann: { ransom: { cp: 40 } } } } }
  - name: So can the pit fight, so that a 3 wins its 50 CP
    rules: { battle-income: off, injuries: { pit-fight: 3 } }
    campaign: [*red, *blue, { <<: *falls, dice: [6, 5, 3] }]
    expect: { Red: { cp: 531 } }
