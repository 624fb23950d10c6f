version: 1
game: brikwars
cases:
  - name: The Hero who bought Piloting with CP pays 2 XcP for his second ability
    campaign:
      - { type: join, force: { name: Red, units: [{ name: Ace, class: hero, abilities: [piloting] }] } }
      - { type: learn, warband: Red, unit: Ace, ability: dodgey }
    expect: { Red: { cp: 489, models: { Ace: { xcp: 4, abilities: [piloting, dodgey] } } } }
  - name: With none to begin with, three cost 1 + 2 + 3 whatever their prices
    roster: { name: A, units: [{ name: Ann, class: hero, learned: [heroic-ego, sniper, dodgey] }] }
    expect: { cost: 10, items: { Ann: { profile: { xcp: 0 } } } }
  - name: At creation each costs its own price, which is a setting
    rules: { sniper: { cost: 2 } }
    roster: { name: A, units: [{ name: Ann, class: leet, abilities: [sniper, dodgey, training] }] }
    expect: { cost: 9 }
  - name: A Leet with two abilities later pays 3 CP for a third, even past its starting limit
    campaign:
      - type: join
        force:
          {
            name: Red,
            units: [{ name: Ann, class: leet, stats: { attacks: 3 }, abilities: [sniper, piloting] }],
          }
      - { type: learn, warband: Red, unit: Ann, ability: training }
    expect: { Red: { cp: 482, worth: 18, models: { Ann: { xcp: 0 } } } }
  - name: A Grunt learns nothing
    campaign:
      - { type: join, force: { name: Red, units: [{ name: Ann }] } }
      - { type: adjust, warband: Red, unit: Ann, xcp: 5, reason: Doughnuts }
      - { type: learn, warband: Red, unit: Ann, ability: sniper }
    refused: cannot learn abilities
  - name: Heroic Ego is for the Hero only
    roster: { name: A, units: [{ name: Ann, class: champion, abilities: [heroic-ego] }] }
    refused: for the Hero only
  - name: Magicks is for the attuned only
    roster: { name: A, units: [{ name: Ann, abilities: [magicks] }] }
    refused: must be attuned
  - name: An attuned creation may have it
    roster:
      {
        name: A,
        units:
          [
            {
              name: Idol,
              creation: { size: 2, level: 1, mind: full },
              tags: [attuned],
              abilities: [magicks],
            },
          ],
      }
    expect: { cost: 7 }
  - name: A learned Sniper turns a Skill die of 2 into a hit, and a Damage die of 3 into a kill
    position: &learned
      blue: { ann: { at: [10, 10], class: champion, learned: [sniper], gear: [short-ranged] } }
      red: { bob: { at: [15, 10] } }
    play: [ann shoot bob, [2], [3]]
    expect: { bob: { status: out } }
  - name: Off, she fights without it, and a 2 misses
    rules: { ability-costs: off }
    position: *learned
    play: [ann shoot bob, [2]]
    expect: { prompt: unit, events: [{ type: attack, hit: false }] }
