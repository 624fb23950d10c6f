version: 1
game: wizard-kings
position:
  hexes: ". . . . ."
  cities: [{ at: A1, value: 1 }, { at: C1, value: 3 }]
  phase: income
  seats:
    - { force: orcs, blocks: { A1: Great castle(2), C1: Orc(1) }, marks: { capital: A1 } }
    - { force: elves, blocks: { E1: Glader(1) } }
cases:
  - name: One marker moves for each step of the castle, after income and in time to be spent
    play:
      - C1 C1
      - expect: { prompt: build-where }
      - A1 new-troll-1 done done
    expect: { markers: { A1: 0, C1: 1 }, blocks: { A1: "Great castle(2), Troll(1)" } }

  - name: Fewer may be sent
    play:
      - C1 done done done
    expect: { markers: { A1: 2, C1: 2 } }

  - name: Three hexes is too far
    position:
      cities: [{ at: A1, value: 1 }, { at: D1, value: 3 }]
      seats:
        - { force: orcs, blocks: { A1: Great castle(2), D1: Orc(1) }, marks: { capital: A1 } }
        - { force: elves, blocks: { E1: Glader(1) } }
    expect: { prompt: build-where }

  - name: Hexside limits are not counted
    position:
      sides: { river: A1-B1 }
    play:
      - C1 C1 done done
    expect: { markers: { A1: 3, C1: 1 } }

  - name: Markers go by sea, beyond the ports' capacity
    position:
      hexes: ". ~ ~ ~ . ."
      cities: [{ at: A1, value: 1 }, { at: E1, value: 1 }]
      markers: { E1: 4 }
      seats:
        - { force: orcs, blocks: { A1: Great castle(3), E1: Orc(1) }, marks: { capital: A1 } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - E1 E1 E1 done done
    expect: { markers: { A1: 4, E1: 2 } }

  - name: A forest on the way halts them, as it would Silver
    position:
      hexes: ". f . . ."
    expect: { prompt: build-where }

  - name: Unless there is a road
    position:
      hexes: ". f . . ."
      roads: [A1 B1 C1]
    expect: { prompt: send-tribute }

  - name: They cannot cross mountains that Silver could not
    position:
      sides: { mountain: A1-B1 }
    expect: { prompt: build-where }

  - name: Nor pass an enemy
    position:
      seats:
        - { force: orcs, blocks: { A1: Great castle(2), C1: Orc(1) }, marks: { capital: A1 } }
        - { force: elves, blocks: { B1: Glader(1) } }
    expect: { prompt: build-where }

  - name: Markers in a hex that nobody holds do not move
    position:
      markers: { B1: 3 }
    play:
      - { refuse: B1, offer: C1 }

  - name: A Capital that has lost its castle has no tribute
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(2), C1: Orc(1) }, marks: { capital: A1 } }
        - { force: elves, blocks: { E1: Glader(1) } }
    expect: { prompt: build-where }

  - name: It goes with the Capital rule
    rules: { capital: off }
    expect: { prompt: build-where }
