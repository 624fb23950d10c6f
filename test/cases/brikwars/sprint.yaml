version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [30, 20] } }

cases:
  - name: It adds a d6 and spends the Action
    play: ["ann sprint 30,10", [3]]
    expect: { ann: { at: [18, 10], actions: 0, move: 0 } }

  - name: It stops at a wall, which it cannot turn to avoid
    position: { terrain: [{ kind: tall, box: [14, 9, 1, 2] }] }
    play: ["ann sprint 30,10", [5]]
    expect: { ann: { at: [13.5, 10] } }

  - name: Not after moving
    play: ["ann move 11,10 ann", { refuse: sprint }]
