version: 1
game: brikwars
cases:
  - name: Two entries cannot share a name
    roster: { name: A, units: [{ name: Ann }, { name: ANN }] }
    refused: Two entries are called ANN
  - name: A squad of two is a warning
    rules: { army-budget: off }
    roster: { name: A, units: [{ name: Ann, count: 2, squad: Pair }] }
    expect: { warnings: ["The squad Pair has 2 models, and needs 3 to act as one."] }
  - name: Every rider needs a seat
    roster:
      { name: A, units: [{ name: Knight, count: 3, rides: Horse }, { name: Horse, stock: horse, count: 2 }] }
    refused: Horse has 2 seats for 3 riders
  - name: In a campaign each rider has its own mount, and can change it
    campaign:
      - type: join
        force:
          {
            name: Red,
            units: [{ name: Knight, count: 2, rides: Horse }, { name: Horse, stock: horse, count: 3 }],
          }
      - { type: assign, warband: Red, unit: Knight 1, rides: Horse 3, squad: Van }
    expect: { Red: { models: { Knight 1: { rides: Horse 3, squad: Van }, Knight 2: { rides: Horse 2 } } } }
