version: 1
game: brikwars
position:
  blue:
    tank:
      {
        at: [10, 10],
        creation: { size: 4, level: 2, move: 8, enclosed: true },
        gear: [{ item: gun, size: 3 }],
      }
    ann: { rides: tank, stats: { skill: 2 }, gear: [short-ranged] }
  red: { bob: { at: [21, 10], gear: [heavy-laser-rifle] }, bea: { at: [38, 28] } }

cases:
  - name: Its operator lends Skill, and cannot then steer
    play:
      [
        tank shoot bob,
        [3],
        [1, 2, 2],
        { expect: { bob: { by: ann }, ann: { actions: 0 } } },
        { refuse: tank },
      ]

  - name: Steering takes the Action, once for the whole turn
    play: ["tank move 12,10", tank, { refuse: shoot }, "move 16,10"]
    expect: { tank: { at: [16, 10] }, ann: { actions: 0 } }

  - name: Enclosed crew cannot be targeted
    position: { active: red }
    play: [bob shoot, { refuse: ann }]

  - name: A half Mind acts only near a full one
    position:
      blue:
        pup:
          { at: [12, 10], creation: { size: 1, move: 6, mind: half, monster: true, seats: 0 }, gear: [gun] }
        ann: { at: [4, 10] }
    play:
      [
        pup,
        { refuse: [move, shoot] },
        done,
        "ann move 5,10",
        end-turn,
        end-turn,
        pup,
        { offer: [move, shoot] },
      ]

  - name: An extra Mind is another Action, within twice its Size in weapons
    position:
      blue:
        {
          bot:
            {
              at: [12, 10],
              creation: { size: 2, mind: full, extra-minds: 2 },
              gear: [{ item: gun, size: 2 }],
            },
        }
    play:
      [bot shoot bob, [1], bot shoot bob, [1], { expect: { bot: { actions: 1 } } }, bot, { refuse: shoot }]

  - name: Lost Size lowers the limit
    position:
      blue:
        {
          bot: { at: [12, 10], creation: { size: 2, mind: full }, wounds: 1, gear: [{ item: gun, size: 3 }] },
        }
    play: [bot, { refuse: shoot }]

  - name: A flyer uses weapons of only its own Size
    position:
      blue:
        {
          bat:
            {
              at: [15, 10],
              creation: { size: 1, move: 4, flies: true, mind: full },
              gear: [{ item: gun, size: 2 }],
            },
        }
      red: { bob: { at: [21, 10] } }
    play: [bat, { refuse: shoot }]

  - name: The crew climbs out of a wreck Disrupted
    position:
      blue:
        {
          van: { at: [10, 10], creation: { size: 2, level: 1, enclosed: true }, wounds: 1 },
          ann: { rides: van },
        }
      red: { bob: { at: [19, 10], gear: [long-ranged] } }
      active: red
    play: [bob shoot van, [3], [5], [2]]
    expect: { van: { status: out }, ann: { status: on-table, rides: null, disrupted: true } }
