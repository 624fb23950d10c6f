version: 1
game: brikwars
position:
  start: set-up
  blue: { ann: { at: [3, 10], abilities: [operation-recon], gear: [long-ranged] }, al: { at: [3, 20] } }
  red: { bob: { at: [37, 10] } }

cases:
  - name: It waits for the end of the opponent's first turn, comes on 8 inches away, and is hidden until it acts
    play:
      - [6]
      - [1]
      - ready ready end-turn
      - expect: { ann: { status: reserve }, active: 1 }
      - end-turn
      - { refuse: "28.1,10", answer: "28,10" }
      - expect: { ann: { at: [28, 10], hidden: true, move: 5 } }
      - ann shoot bob pass
      - [1]
    expect: { ann: { hidden: false } }

  - name: With two opponents, it can wait for the second
    position: { green: { cy: { at: [20, 28] } } }
    play: [[6], [3], [1], ready ready ready end-turn end-turn wait end-turn, "20,5"]
    expect: { ann: { at: [20, 5] } }
