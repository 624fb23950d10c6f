version: 1
steps:
  - type: join
    force:
      name: Blue Fire
      units:
        - { name: Brando, class: champion, gear: [{ item: hand-weapon, name: Staff }] }
        - { name: Acolyte, count: 2 }
  - type: battle
    name: Round 1
    sides:
      - warband: Red Hand
        won: true
        fallen: [Crossbowman 2, { unit: Darius, by: Brando }]
        awards: [{ unit: Crossbowman 1, xcp: 1, for: holding the bridge }]
      - { warband: Blue Fire, routed: true }
    dice: [1, 2, 2, 6, 3]
    note: Fought on the kitchen table
  - { type: level, warband: Red Hand, unit: Darius, stat: armor }
  - { type: learn, warband: Blue Fire, unit: Brando, ability: dodgey }
  - { type: imbue, warband: Blue Fire, unit: Brando, weapon: Staff, magic: { flight: 4 } }
  - { type: recruit, warband: Red Hand, unit: { name: Crossbowman, squad: Bolts } }
  - { type: buy, warband: Red Hand, unit: Crossbowman 5, gear: short-ranged }
  - { type: rules, set: [battle-income.deduction=10] }
  - { type: adjust, warband: Blue Fire, cp: 5, reason: Brought the doughnuts }
