version: 1
game: brikwars
cases:
  - name: One step of everything costs 1 + 0.5 + 1 + 3 + 3
    roster:
      {
        name: A,
        units: [{ name: Ann, class: leet, stats: { skill: 1, move: 1, armor: 1, attacks: 1, hp: 1 } }],
      }
    expect:
      { cost: 12.5, items: { Ann: { profile: { skill: 1d6+1, move: 6, armor: 5, attacks: 2, hp: 2 } } } }
  - name: A banned ability is free, with a warning
    rules: { dodgey: off, army-budget: off }
    roster: { name: A, units: [{ name: Ann, abilities: [dodgey] }] }
    expect: { cost: 4, warnings: ["Ann plays without Dodgey, which is banned."] }
  - name: No ability is bought twice
    roster: { name: A, units: [{ name: Ann, abilities: [sniper, sniper] }] }
    refused: has Sniper twice
  - name: Force of Ego is for those who perform feats
    roster: { name: A, units: [{ name: Ann, abilities: [force-of-ego] }] }
    refused: without Heroic Ego
  - name: Gold-lust is for corsairs
    roster: { name: A, units: [{ name: Ann, abilities: [gold-lust] }] }
    refused: must be a corsair
  - name: The price of a step can be corrected, so that +1 Armor makes 4 + 2
    rules: { custom-minifigs: { armor: 2 } }
    roster: { name: A, units: [{ name: Ann, stats: { armor: 1 } }] }
    expect: { cost: 6 }
