version: 1
game: wizard-kings
position:
  hexes: ". . . . ."
  phase: initiative
  seats:
    - { force: orcs, blocks: { A1: Orc(1) } }
    - { force: elves, blocks: { C1: Glader(1) } }
    - { force: feudal, blocks: { E1: Levy(1) } }
cases:
  - name: Only the tied leaders roll again, and the others follow the winner clockwise
    play:
      - [3, 4]
      - [4, 5]
      - [3, 6]
      - expect: { roll: initiative, seat: 1 }
      - [1, 3]
      - [4, 4]
    expect: { order: [2, 0, 1], prompt: move-block, seat: 2 }

  - name: Order goes by seat after the highest, not by the other rolls
    play:
      - [5, 5]
      - [6, 6]
      - [1, 1]
    expect: { order: [1, 2, 0] }

  - name: Moves are followed by building, and then by the next turn
    play:
      - [6, 6]
      - [1, 2]
      - [1, 1]
      - done done done
      - expect: { phase: build }
      - done done done
    expect: { round: 2, roll: initiative }
