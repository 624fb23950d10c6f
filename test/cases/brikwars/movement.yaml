version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10] }, al: { at: [12, 10] } }
  red: { bob: { at: [10, 12.5] } }

cases:
  - name: Up to its Move, through a friend but not onto one
    play: [ann move, { refuse: ["15.1,10", "12.5,10"], answer: "15,10" }]
    expect: { ann: { at: [15, 10], move: 0 } }

  - name: An enemy has to be gone round, which is further
    play: [ann move, { refuse: "10,15", answer: "10,14" }]
    expect: { ann: { at: [10, 14] } }

  - name: A base stays on the table
    position: { blue: { ann: { at: [2, 2] } } }
    play: [ann move, { refuse: "0.4,2", offer: "0.5,2" }]

  - name: A flyer crosses a wall, but cannot land on it
    position:
      blue: { ann: { at: [10, 10], creation: { size: 1, move: 6, flies: true, mind: full } } }
      terrain: [{ kind: tall, box: [12, 0, 1, 30] }]
    play: [ann move, { refuse: "12.5,10", answer: "16,10" }]
    expect: { ann: { at: [16, 10] } }
