version: 1
game: brikwars
cases:
  - name: Brando pays 2 XcP for a staff that flies 4"
    campaign:
      - &brando
        type: join
        force:
          {
            name: Red,
            units: [{ name: Brando, class: champion, gear: [{ item: hand-weapon, name: Staff }] }],
          }
      - &flight { type: imbue, warband: Red, unit: Brando, weapon: Staff, magic: { flight: 4 } }
    expect: { Red: { cp: 490, models: { Brando: { xcp: 2 } } } }
  - name: An item bears two effects and no more
    campaign:
      - *brando
      - *flight
      - { type: imbue, warband: Red, unit: Brando, weapon: Staff, magic: { armor: 1 } }
      - { type: imbue, warband: Red, unit: Brando, weapon: Staff, magic: { skill: 1 } }
    refused: has 3 effects on its Staff
  - name: An ability costs its price in CP, and damage what the chart asks
    roster:
      name: A
      units:
        [
          {
            name: Ann,
            class: hero,
            gear: [{ item: heavy-weapon, magic: { damage: 1, abilities: [dodgey] } }],
          },
        ]
    expect: { cost: 13, items: { Ann: { profile: { xcp: 3, gear: { Heavy Weapon: { damage: 1d6+4 } } } } } }
  - name: A Leet cannot imbue
    roster:
      { name: A, units: [{ name: Ann, class: leet, gear: [{ item: hand-weapon, magic: { skill: 1 } }] }] }
    refused: only a Hero or Champion can
  - name: Armor cannot be imbued
    roster:
      { name: A, units: [{ name: Ann, class: hero, gear: [{ item: body-armor, magic: { armor: 1 } }] }] }
    refused: not a weapon
  - name: Flight only converts Move that the bearer has
    roster:
      { name: A, units: [{ name: Ann, class: hero, gear: [{ item: hand-weapon, magic: { flight: 6 } }] }] }
    refused: cannot fly 6" with a Move of 5"
  - name: Throwing the weapon away does not bring its XcP back
    campaign: [*brando, *flight, { type: drop, warband: Red, unit: Brando, gear: Staff }]
    expect: { Red: { models: { Brando: { xcp: 2, gear: [] } } } }
  - name: Of two weapons alike, one is imbued
    campaign:
      - {
          type: join,
          force: { name: Red, units: [{ name: Ann, class: hero, gear: [{ item: hand-weapon, count: 2 }] }] },
        }
      - { type: imbue, warband: Red, unit: Ann, weapon: Hand Weapon, magic: { skill: 1 } }
    expect: { Red: { models: { Ann: { xcp: 5, gear: [Magic Hand Weapon, Hand Weapon] } } } }
