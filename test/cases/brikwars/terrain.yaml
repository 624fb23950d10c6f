version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [20, 10] } }

cases:
  - name: Two inches of rough ground cost four
    position: { terrain: [{ kind: rough, box: [11, 0, 8, 30] }] }
    play: [ann move, { refuse: "13.1,10", answer: "13,10" }]
    expect: { ann: { move: 0 } }

  - name: A low wall is jumped for nothing, but not stood on
    position: { terrain: [{ kind: low, box: [12, 0, 1, 30] }] }
    play: [ann move, { refuse: "12.5,10", answer: "15,10" }]
    expect: { ann: { at: [15, 10] } }

  - name: A tall wall blocks movement and sight
    position: { terrain: [{ kind: tall, box: [12, 0, 1, 30] }] }
    play: [ann, { refuse: shoot }, move, { refuse: "14,10" }]

  - name: A short one is walked round, for 1.75 + 2 + 1.75 inches against 4 in a straight line
    position: { terrain: [{ kind: tall, box: [11.5, 9, 1, 2] }] }
    play: [ann move, { refuse: "14,10", offer: "13,11.6" }]

  - name: A swimmer cannot attack
    position: { terrain: [{ kind: deep, box: [8, 8, 3, 4] }] }
    play: [ann, { refuse: shoot }, "move 12,10", { expect: { ann: { move: 2 } } }, ann, { offer: shoot }]
