version: 1
game: wizard-kings
position:
  hexes: ". . . . ."
  cities: [{ at: A1, value: 2 }, { at: C1, value: 3 }]
  phase: income
cases:
  - name: Gold that falls short of a step waits for next turn
    position:
      markers: { A1: 1 }
      seats:
        - { force: elves, blocks: { A1: Ranger(2) } }
        - { force: orcs, blocks: { E1: Orc(1) } }
    play:
      - expect: { markers: { A1: 3, C1: 0 } }
      - A1
      - { refuse: add-1-ranger, answer: new-silver-1 }
      - A1 cash-1-silver
      - done done
      - [6, 6]
      - [1, 1]
      - done done
      - expect: { markers: { A1: 5 } }
      - A1 add-1-ranger done done
    expect: { blocks: { A1: Ranger(3) }, markers: { A1: 1 } }

  - name: Gold is spent only where it lies
    position:
      seats:
        - { force: elves, blocks: { A1: Ranger(2), C1: Glader(1) } }
        - { force: orcs, blocks: { E1: Orc(1) } }
    play:
      - C1
      - { refuse: add-1-ranger, offer: new-glader-3 }

  - name: Markers belong to whoever holds the hex
    position:
      phase: move
      markers: { C1: 5 }
      seats:
        - { force: elves, blocks: { A1: Ranger(2) } }
        - { force: orcs, blocks: { E1: Orc(1) } }
    play:
      - done orc C1
      - { seat: 1, answer: C1 new-ogre-2 done }
      - done
    expect: { blocks: { C1: "Ogre(2), Orc(1)" }, markers: { C1: 0 } }
