version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [legendary-duelist] }, al: { at: [14, 14] } }
  red: { bob: { at: [20, 10], gear: [long-ranged] }, bea: { at: [24, 10] } }

cases:
  - name: Whoever it challenges must close in, and can attack nobody else
    play:
      - end-turn
      - { refuse: bea, answer: bob }
      - bob move
      - { refuse: "22,12", answer: "19,10" }
      - bob shoot
      - { refuse: al, offer: ann }

  - name: If its player does not move it, it goes as the turn ends
    play: [end-turn bob end-turn]
    expect: { bob: { at: [15, 10] } }

  - name: Only one opponent a turn attacks it in close combat, though others may shoot
    position:
      active: red
      red:
        {
          bob: { at: [11.5, 10], gear: [hand-weapon] },
          bea: { at: [8.5, 10], gear: [hand-weapon, short-ranged] },
        }
    play: [bob strike ann, [1], bea, { refuse: strike, offer: shoot }]

  - name: Nor can it bomb the ground at somebody else's feet, unless the duelist would be caught too
    position: { red: { bob: { at: [17, 10], gear: [explosive] } } }
    play: [end-turn bob bob throw-explosive, { refuse: "14,15", offer: "12,12" }]
