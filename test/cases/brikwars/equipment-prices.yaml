version: 1
game: brikwars
cases:
  - name: One of each costs 2 + 3 + 4 + 3 + 5 + 1 + 1 + 1 + 0
    roster:
      name: A
      units:
        - name: Ann
          gear:
            [
              hand-weapon,
              heavy-weapon,
              two-handed-weapon,
              short-ranged,
              long-ranged,
              explosive,
              shield,
              body-armor,
              random-object,
            ]
    expect: { cost: 24 }
  - name: At Size 2 they cost 6 + 4 + 6 + 2 + 4
    roster:
      name: A
      units:
        - name: Ann
          gear:
            [
              { item: gun, size: 2 },
              { item: melee, size: 2 },
              { item: launcher, size: 2 },
              { item: explosive, size: 2 },
              { item: rocket, size: 2 },
            ]
    expect:
      { cost: 26, items: { Ann: { profile: { gear: { Rocket: { use: 4, range: 12, damage: 2d10 } } } } } }
  - name: Two different weapons need two names
    roster:
      { name: A, units: [{ name: Ann, gear: [hand-weapon, { item: hand-weapon, upgrades: { damage: 1 } }] }] }
    refused: two different things called Hand Weapon
  - name: Gear is bought and handed over between battles
    campaign:
      - { type: join, force: { name: Red, units: [{ name: Ann }, { name: Bob }] } }
      - { type: buy, warband: Red, unit: Ann, gear: { item: explosive, count: 3 } }
      - { type: drop, warband: Red, unit: Ann, gear: Explosive, to: Bob }
    expect:
      { Red: { cp: 489, worth: 11, models: { Ann: { gear: [Explosive] }, Bob: { gear: [Explosive] } } } }
