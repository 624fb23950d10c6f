version: 1
game: brikwars
position:
  blue:
    {
      ann:
        {
          at: [10, 10],
          abilities: [gunz-blazin],
          gear: [{ item: short-ranged, count: 2, tags: [pistol] }],
          fighting: [bob],
        },
    }
  red: { bob: { at: [11.5, 10], stats: { hp: 2 } } }

cases:
  - name: It fires both in close combat, and must then spend an Action to reload
    play:
      - ann shoot bob
      - [3]
      - [5]
      - [3]
      - [5]
      - expect: { bob: { hp: 1 } }
      - end-turn end-turn ann
      - { refuse: shoot, answer: reload }
      - end-turn end-turn ann
      - { offer: shoot }

  - name: One pistol needs no reloading
    position:
      blue:
        {
          ann:
            {
              at: [10, 10],
              abilities: [gunz-blazin],
              gear: [{ item: short-ranged, tags: [pistol] }],
              fighting: [bob],
            },
        }
    play: [ann shoot bob, [2], end-turn end-turn ann, { refuse: reload, offer: shoot }]

  - name: Only pistols
    position:
      { blue: { ann: { at: [10, 10], abilities: [gunz-blazin], gear: [short-ranged], fighting: [bob] } } }
    play: [ann, { refuse: shoot }]

  - name: It can fire one of the two, and so keep both loaded
    play: [ann one-pistol bob, [2], end-turn end-turn ann, { refuse: reload, offer: shoot }]
