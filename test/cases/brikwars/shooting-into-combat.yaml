version: 1
game: brikwars
position:
  blue:
    {
      ann: { at: [10, 10], gear: [long-ranged] },
      al: { at: [19, 11.4], gear: [short-ranged], fighting: [bob] },
    }
  red: { bob: { at: [19, 10] } }

cases:
  - name: 4 - 2 misses by 1, and hits the friend
    play: [ann shoot bob, [4], [4]]
    expect: { al: { status: out, by: ann }, ann: { kills: [] }, bob: { hp: 1, fighting: [] } }

  - name: A miss by 2 hits nobody
    play: [ann shoot bob, [3]]
    expect: { al: { hp: 1 } }

  - name: An engaged unit cannot shoot
    play: [al, { refuse: shoot }]
