version: 1
game: brikwars
cases:
  - name: Exactly 500 CP in two squads is legal
    roster:
      { name: A, units: [{ name: Left, count: 60, squad: Left }, { name: Right, count: 65, squad: Right }] }
    expect: { cost: 500, warnings: [] }
  - name: The 501st CP is refused
    roster: { name: A, units: [{ name: Mob, count: 124 }, { name: Ann, gear: [shield] }] }
    refused: costs 501 CP, which is 1 over the limit of 500
  - name: XcP count whether spent or not, and so do earned ones
    roster:
      name: A
      units:
        - { name: Hero, class: hero }
        - { name: Spender, class: champion, levels: { skill: 2 } }
        - { name: Veteran, class: champion, xcp: 3 }
    expect: { cost: 29, items: { Hero: { cost: 10 }, Spender: { cost: 8 }, Veteran: { cost: 11 } } }
  - name: The limit is a setting, and covers creations
    rules: { army-budget: { limit: 11 } }
    roster: { name: A, units: [{ name: Ann }, { name: Wall, creation: { size: 4, level: 2 } }] }
    refused: costs 12 CP
  - name: Leets and pairs are not squads of Grunts, which is only a warning
    roster:
      name: A
      units: [{ name: Mob, count: 3, squad: Mob }, { name: Elite, class: leet, count: 3, squad: Elite }]
    expect: { warnings: ["An army should have two squads of Grunts, and this has 1."] }
  - name: A Grunt starts with no XcP
    roster: { name: A, units: [{ name: Ann, xcp: 1 }] }
    refused: cannot start with XcP
  - name: A warband takes what it did not spend into a campaign, and may then outgrow the limit
    rules: { army-budget: { limit: 10 } }
    campaign:
      - { type: join, force: { name: Red, units: [{ name: Ann }] } }
      - { type: adjust, warband: Red, cp: 10, reason: A patron }
      - { type: recruit, warband: Red, unit: { name: Spear, count: 2, gear: [hand-weapon] } }
    expect:
      { Red: { cp: 4, worth: 16, models: { Spear 1: { fate: serving }, Spear 2: { gear: [Hand Weapon] } } } }
  - name: A warband over the limit cannot join
    rules: { army-budget: { limit: 7 } }
    campaign: [{ type: join, force: { name: Red, units: [{ name: Ann, count: 2 }] } }]
    refused: Red cannot join
  - name: Nothing is bought on credit
    rules: { army-budget: { limit: 6 } }
    campaign:
      - { type: join, force: { name: Red, units: [{ name: Ann }] } }
      - { type: buy, warband: Red, unit: Ann, gear: heavy-weapon }
    refused: That costs 3 CP, and Red has 2
