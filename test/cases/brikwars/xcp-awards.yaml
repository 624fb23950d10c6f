version: 1
game: brikwars
cases:
  - name: Kills count for a Hero and a Champion only, and survival for all but Specials
    rules: &quiet { injuries: off, battle-income: off }
    campaign:
      - &red
        type: join
        force:
          name: Red
          units:
            - { name: Ann, class: hero }
            - { name: Bob, class: champion }
            - { name: Cat, class: leet }
            - { name: Dan }
            - { name: Tank, creation: { size: 2 } }
      - &blue { type: join, force: { name: Blue, units: [{ name: Mob, count: 5 }] } }
      - type: battle
        sides:
          - { warband: Red, won: true }
          - warband: Blue
            fallen:
              - { unit: Mob 1, by: Ann }
              - { unit: Mob 2, by: Ann }
              - { unit: Mob 3, by: Bob }
              - { unit: Mob 4, by: Cat }
              - { unit: Mob 5, by: Tank }
    expect:
      Red:
        {
          won: 1,
          models:
            {
              Ann: { xcp: 9, kills: 2 },
              Bob: { xcp: 6 },
              Cat: { xcp: 1, kills: 1 },
              Dan: { xcp: 1 },
              Tank: { xcp: 0 },
            },
        }
      Blue: { lost: 1, models: { Mob 1: { xcp: 1 } } }
  - name: To survive is to be alive after the injury rolls
    rules: { battle-income: off }
    campaign:
      - *red
      - *blue
      - { type: battle, sides: [{ warband: Red }, { warband: Blue, fallen: [Mob 1, Mob 2] }], dice: [2, 3] }
    expect:
      { Blue: { drawn: 1, models: { Mob 1: { fate: dead, xcp: 0 }, Mob 2: { fate: serving, xcp: 1 } } } }
  - name: Awards add more, except to a Special; who stays at home gains nothing
    rules: *quiet
    campaign:
      - *red
      - *blue
      - type: battle
        sides:
          - warband: Red
            fielded: [Dan, Tank]
            awards: [{ unit: Dan, xcp: 2, for: holding the bridge }, { unit: Tank, xcp: 1 }]
          - { warband: Blue }
    expect: { Red: { models: { Dan: { xcp: 3 }, Tank: { xcp: 0 }, Ann: { xcp: 6, battles: 0 } } } }
  - name: Felling a friend earns nothing, and felling a guest does
    rules: *quiet
    campaign:
      - *red
      - type: battle
        sides:
          - { warband: Red, won: true, fallen: [{ unit: Dan, by: Ann, of: Red }] }
          - { warband: Bandits, guest: true, fallen: [{ unit: Their chief, by: Bob }] }
    expect: { Red: { models: { Ann: { xcp: 7 }, Bob: { xcp: 6 } } } }
  - name: In a three-way fight a late joiner's kill goes to the right Ann, and a routed side has lost
    rules: *quiet
    campaign:
      - *red
      - *blue
      - { type: battle, sides: [{ warband: Red }, { warband: Blue }] }
      - &green { type: join, force: { name: Green, units: [{ name: Ann, class: champion }] } }
      - type: battle
        sides:
          [
            { warband: Red },
            { warband: Green },
            { warband: Blue, routed: true, fallen: [{ unit: Mob 1, by: Ann, of: Green }] },
          ]
    expect:
      Red: { drawn: 2, models: { Ann: { xcp: 8 } } }
      Green: { drawn: 1, models: { Ann: { xcp: 6 } } }
      Blue: { drawn: 1, lost: 1 }
  - name: A killer's name that two sides share must be placed
    rules: *quiet
    campaign:
      - *red
      - *blue
      - *green
      - {
          type: battle,
          sides:
            [{ warband: Red }, { warband: Green }, { warband: Blue, fallen: [{ unit: Mob 1, by: Ann }] }],
        }
    refused: More than one side has a model called Ann
