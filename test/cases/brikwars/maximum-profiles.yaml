version: 1
game: brikwars
cases:
  - name: A Hero at every maximum, for 6 + 6 + 6 + 15 + 9 XcP on statistics and 15 on abilities
    roster:
      name: A
      units:
        - &peak
          name: Ann
          class: hero
          xcp: 51
          levels: { skill: 3, attacks: 3, move: 3, armor: 5, hp: 3 }
          learned: [sniper, dodgey, piloting, training, stealthy]
    expect: { items: { Ann: { profile: { skill: 1d6+3, attacks: 4, move: 8, armor: 9, hp: 4, xcp: 0 } } } }
  - name: The same steps as modifiers
    rules: { maximum-profiles: { steps: modifiers } }
    roster: { name: A, units: [*peak] }
    expect: { items: { Ann: { profile: { skill: 1d6+3, armor: 1d6+5 } } } }
  - name: The same steps as dice, beside a Champion's maximum
    rules: { maximum-profiles: { steps: dice } }
    roster:
      name: A
      units:
        - *peak
        - { name: Bob, class: champion, xcp: 16, levels: { skill: 2, attacks: 2, move: 2, armor: 3, hp: 2 } }
    expect:
      items:
        Ann: { profile: { skill: 1d12, armor: 2d6+2 } }
        Bob: { profile: { skill: 1d10, attacks: 3, move: 7, armor: 2d6, hp: 3, xcp: 0 } }
  - name: Steps bought with CP count towards the maximum
    roster: { name: A, units: [{ name: Ann, class: hero, stats: { skill: 2 }, levels: { skill: 2 } }] }
    refused: Skill +4, and a Hero stops at +3
  - name: So does an imbued weapon
    roster:
      name: A
      units:
        [
          {
            name: Bob,
            class: champion,
            stats: { move: 2 },
            gear: [{ item: hand-weapon, magic: { move: 1 } }],
          },
        ]
    refused: Move +3, and a Champion stops at +2
  - name: A Hero stops at five abilities
    roster: { name: A, units: [{ <<: *peak, abilities: [leadership], xcp: 60 }] }
    refused: 6 abilities, and a Hero stops at 5
  - name: A Champion stops at four abilities
    roster: &five
      name: A
      units:
        - {
            name: Bob,
            class: champion,
            xcp: 5,
            abilities: [sniper, piloting, training],
            learned: [dodgey, stealthy],
          }
    refused: 5 abilities, and a Champion stops at 4
  - name: Or at five, by the other reading
    rules: { maximum-profiles: { champion-abilities: 5 } }
    roster: *five
    expect: { items: { Bob: { profile: { xcp: 0 } } } }
  - name: A Grunt has 1 HP, even for CP
    roster: { name: A, units: [{ name: Ann, stats: { hp: 1 } }] }
    refused: 2 HP, and a Grunt can have 1
  - name: A Leet has at most 2
    roster: { name: A, units: [{ name: Ann, class: leet, stats: { hp: 2 } }] }
    refused: 3 HP, and a Leet can have 2
  - name: A Grunt raises one statistic, once
    campaign:
      - { type: join, force: { name: Red, units: [{ name: Ann }] } }
      - { type: adjust, warband: Red, unit: Ann, xcp: 5, reason: Doughnuts }
      - { type: level, warband: Red, unit: Ann, stat: skill }
      - { type: level, warband: Red, unit: Ann, stat: move }
    refused: can raise only one statistic
  - name: A Leet's second HP does not use up its one step
    campaign:
      - { type: join, force: { name: Red, units: [{ name: Ann, class: leet }] } }
      - { type: adjust, warband: Red, unit: Ann, xcp: 5, reason: Doughnuts }
      - { type: level, warband: Red, unit: Ann, stat: hp }
      - { type: level, warband: Red, unit: Ann, stat: skill }
    expect: { Red: { models: { Ann: { xcp: 2, levels: { hp: 1, skill: 1 } } } } }
