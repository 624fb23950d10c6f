version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [20, 10] } }

cases:
  - name: The Action can come in the middle of the move, and there is only one
    play: ["ann move 12,10", ann shoot bob, [2], ann, { refuse: shoot }, "move 12,13"]
    expect: { ann: { at: [12, 13], move: 0, actions: 0 } }

  - name: Both come back at the start of the owner's next turn
    play:
      - ann move 12,10 ann shoot bob
      - [2]
      - end-turn
      - expect: { active: 1, ann: { move: 3, actions: 0 } }
      - end-turn
    expect: { active: 0, round: 2, ann: { move: 5, actions: 1 } }

  - name: Dice set the order, and those who tie roll again
    position: { start: set-up, green: { cy: { at: [30, 20] } } }
    play: [[4], [2], [4], [1], [3], ready, ready, ready]
    expect: { order: [2, 0, 1], active: 2, prompt: unit }
