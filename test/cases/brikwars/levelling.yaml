version: 1
game: brikwars
cases:
  # Darius has spent his 6 starting XcP, 1 of them on Skill, and gains 2 more.
  - name: Darius raises his Armor for 1 XcP
    campaign:
      - &darius
        type: join
        force: { name: Red, units: [{ name: Darius, class: hero, levels: { skill: 1, hp: 2 } }] }
      - &gains { type: adjust, warband: Red, unit: Darius, xcp: 2, reason: A battle }
      - &armor { type: level, warband: Red, unit: Darius, stat: armor }
    expect: { Red: { cp: 490, models: { Darius: { xcp: 1, levels: { armor: 1, skill: 1 } } } } }
  - name: Darius must then wait, since his second step of Skill costs 2
    campaign: [*darius, *gains, *armor, { type: level, warband: Red, unit: Darius, stat: skill }]
    refused: That costs 2 XcP, and Darius has 1
  - name: Darius's Armor goes from 4 to 5
    roster: { name: A, units: [{ name: Darius, class: hero, levels: { skill: 1, armor: 1 } }] }
    expect: { items: { Darius: { profile: { armor: 5, skill: 1d6+1, xcp: 4 } } } }
  - name: Three steps cost 1 + 2 + 3
    roster: { name: A, units: [{ name: Ann, class: hero, levels: { move: 3 } }] }
    expect: { items: { Ann: { profile: { move: 8, xcp: 0 } } } }
  - name: Two steps of HP cost 2 + 3
    roster: { name: A, units: [{ name: Ann, class: champion, levels: { hp: 2 } }] }
    refused: would spend 5 XcP in all, but has 4
  - name: Steps bought with CP do not raise the price
    roster: { name: A, units: [{ name: Ann, class: hero, stats: { skill: 2 }, levels: { skill: 1 } }] }
    expect: { items: { Ann: { profile: { skill: 1d6+3, xcp: 5 } } } }
  - name: After it is turned off, nobody levels
    campaign: [*darius, *gains, { type: rules, set: [levelling=off] }, *armor]
    refused: levelling is off
