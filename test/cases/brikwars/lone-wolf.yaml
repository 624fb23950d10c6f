version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [lone-wolf], gear: [hand-weapon], fighting: [bob, bea] } }
  red: { bob: { at: [11.5, 10] }, bea: { at: [8.5, 10] }, ben: { at: [10, 12] } }

cases:
  - name: One Action attacks all in reach, with no penalty and no Angry Inch
    play: [ann lone-wolf, [2], [5], [2], [5]]
    expect: { ann: { kills: [bob, bea], at: [10, 10], actions: 0 }, ben: { hp: 1 } }

  - name: With a friend in the fight, it is ganged up on like anybody
    position:
      blue:
        ann: { at: [10, 10], abilities: [lone-wolf], gear: [hand-weapon], fighting: [bob, bea] }
        al: { at: [13, 10], fighting: [bob] }
    play: [ann, { refuse: lone-wolf }, strike bob, [2]]
    expect: { events: [{ type: attack, roll: { total: 1 } }] }

  - name: Its targets can respond, and one who wins the roll by 5 to 2 strikes it down first
    position:
      blue: { ann: { at: [10, 10], abilities: [lone-wolf], gear: [hand-weapon] } }
      red: { bob: { at: [11.5, 10], gear: [hand-weapon], actions: 1 }, bea: { at: [8.5, 10] } }
    play: [ann lone-wolf strike, [2], [5], pass, [3], [5]]
    expect: { ann: { status: out, by: bob }, bea: { hp: 1 } }
