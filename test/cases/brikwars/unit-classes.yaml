version: 1
game: brikwars
cases:
  - name: A Grunt may cost 7 with abilities, and carry any amount
    roster:
      {
        name: A,
        units: [{ name: Ann, stats: { skill: 1 }, abilities: [dodgey], gear: [death-sniper-rifle] }],
      }
    expect: { cost: 20, items: { Ann: { profile: { redShirts: false } } } }
  - name: Half a CP more is too much
    roster: { name: A, units: [{ name: Ann, stats: { skill: 1, move: 1 }, abilities: [dodgey] }] }
    refused: costs 7.5 CP before equipment, and a Grunt may cost 7
  - name: The Grunt's limit is a setting, and binds a Hero too
    rules: { unit-classes: { grunt-max: 5 } }
    roster: { name: A, units: [{ name: Ann, class: hero, stats: { armor: 2 } }] }
    refused: a Hero may cost 5
  - name: A Leet may cost 15
    roster: { name: A, units: [{ name: Ann, class: leet, stats: { skill: 3, armor: 2, attacks: 1, hp: 1 } }] }
    expect: { cost: 15 }
  - name: The Leet's limit is a setting
    rules: { unit-classes: { leet-max: 13 } }
    roster: { name: A, units: [{ name: Ann, class: leet, stats: { skill: 4, attacks: 2 } }] }
    refused: costs 14 CP before equipment, and a Leet may cost 13
  - name: A Hero has 6 XcP and each of three Champions 4, and all can RedShirt
    roster: { name: A, units: [{ name: Ann, class: hero }, { name: Bob, class: champion, count: 3 }] }
    expect:
      cost: 34
      items:
        { Ann: { profile: { xcp: 6, redShirts: true } }, Bob ×3: { profile: { xcp: 4, redShirts: true } } }
  - name: A second Hero is refused
    roster: { name: A, units: [{ name: Ann, class: hero }, { name: Bob, class: hero }] }
    refused: only one Hero, and Bob makes 2
  - name: A fourth Champion is refused
    roster: { name: A, units: [{ name: Ann, class: champion, count: 3 }, { name: Bob, class: champion }] }
    refused: only 3 Champions
  - name: A Special may cost anything
    roster: { name: A, units: [{ name: Ann, class: special, stats: { attacks: 5, hp: 4 } }] }
    expect: { cost: 31 }
  - name: A Special never has XcP
    roster: { name: A, units: [{ name: Ann, class: special, xcp: 1 }] }
    refused: can never have XcP
  - name: A creation cannot be a Champion
    roster: { name: A, units: [{ name: Golem, class: champion, creation: { size: 1 } }] }
    refused: is Special, not a Champion
  - name: A dead Hero can be replaced, at 4 + 6 CP
    campaign:
      - { type: join, force: { name: Red, units: [{ name: Ann, class: hero }] } }
      - { type: adjust, warband: Red, unit: Ann, fate: dead, reason: Stepped on }
      - { type: recruit, warband: Red, unit: { name: Ann, class: hero } }
    expect: { Red: { cp: 480, models: { Ann: { fate: dead }, Ann 1: { xcp: 6 } } } }
  - name: A living one cannot
    campaign:
      - { type: join, force: { name: Red, units: [{ name: Ann, class: hero }] } }
      - { type: recruit, warband: Red, unit: { name: Bob, class: hero } }
    refused: only one Hero
