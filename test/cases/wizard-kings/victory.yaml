version: 1
game: wizard-kings
position:
  maps:
    - - {
          map: { hexes: ". . .", cities: [{ at: A1, value: 9 }, { at: B1, value: 5 }, { at: C1, value: 1 }] },
        }
      - { map: { hexes: ". . .", cities: [{ at: C1, value: 5 }] } }
  phase: reckoning
cases:
  - name: 15 GP of cities wins on two maps
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(1), B1: Orc(1), C1: Orc(1) } }
        - { force: elves, blocks: { F1: Glader(1) } }
    expect: { winners: [0] }

  - name: 14 does not, and an empty city is nobody's
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(1), B1: Orc(1) } }
        - { force: elves, blocks: { F1: Glader(1) } }
    expect: { winners: null, round: 2, cities: [14, 5] }

  - name: The cities must be held at the end of the turn
    position:
      phase: move
      seats:
        - { force: orcs, blocks: { A1: Orc(1), B1: Orc(1), D1: Orc(2) } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - orc-3 C1
      - expect: { cities: [15, 5], winners: null }
      - done done done done
    expect: { winners: [0] }

  - name: On four maps it takes 30
    position:
      maps:
        - - { map: { hexes: ".", cities: [{ at: A1, value: 9 }] } }
          - { map: { hexes: ".", cities: [{ at: A1, value: 9 }] } }
          - { map: { hexes: ".", cities: [{ at: A1, value: 9 }] } }
          - { map: { hexes: ".", cities: [{ at: A1, value: 9 }] } }
      seats:
        - { force: orcs, blocks: { A1: Orc(1), B1: Orc(1), C1: Orc(1) } }
        - { force: elves, blocks: { D1: Glader(1) } }
    expect: { winners: null, cities: [27, 9] }

  - name: Three players play to the last turn, whatever they hold
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(1), B1: Orc(1), C1: Orc(1) } }
        - { force: elves, blocks: { F1: Glader(1) } }
        - { force: feudal, blocks: { E1: Levy(1) } }
    expect: { winners: null }

  - name: After turn 10 the most GP of cities wins
    position:
      turn: 10
      seats:
        - { force: orcs, blocks: { B1: Orc(4) } }
        - { force: elves, blocks: { A1: Glader(1) } }
        - { force: feudal, blocks: { C1: Levy(1) } }
    expect: { winners: [1] }

  - name: A tie goes to the costlier army
    position:
      turn: 10
      seats:
        - { force: orcs, blocks: { B1: Goblin(4) } }
        - { force: elves, blocks: { F1: Ranger(2) } }
    expect: { winners: [1] }

  - name: Level cities and armies are a draw
    position:
      turn: 10
      seats:
        - { force: orcs, blocks: { B1: Orc(2) } }
        - { force: elves, blocks: { F1: Ranger(1) } }
    expect: { winners: [] }

  - name: A player with no blocks is out, and the others play on
    position:
      phase: combat
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Orc(1) } }
        - { force: elves, blocks: { B1: Treek(1) } }
        - { force: feudal, blocks: { F1: Levy(1) } }
    play:
      - fire
      - [1]
    expect: { out: [1], winners: null }

  - name: The last player with blocks wins
    position:
      phase: combat
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Orc(1) } }
        - { force: elves, blocks: { B1: Treek(1) } }
    play:
      - fire
      - [1]
    expect: { winners: [0] }
