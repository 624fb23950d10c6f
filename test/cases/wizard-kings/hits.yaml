version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  entered: [A1-B1]
cases:
  - name: A whole round, with ties settled by the owner
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Goblin(3)" } }
        - { force: elves, blocks: { B1: "Ranger(2), Glader(3)" } }
    play:
      - fire
      - [1, 2]
      - expect: { prompt: take-hit, seat: 0 }
      - goblin
      - fire
      - [1, 4, 6]
      - fire
      - [2, 5]
      - fire
      - [1, 3]
      - glader
    expect: { blocks: { B1: "Goblin(2), Orc(2), Glader(1), Ranger(2)" }, combat-round: 2 }

  - name: Hits land at once, so a block that is hit rolls fewer dice
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: Ranger(3) } }
    play:
      - fire
      - [1, 2, 3]
      - fire
      - [6, 6]
    expect: { blocks: { B1: "Orc(2), Ranger(3)" } }

  - name: Nobody is asked about a tie when every tied block will be hit
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: "Orc(3), Goblin(3)" } }
        - { force: elves, blocks: { B1: Ranger(2) } }
    play:
      - fire
      - [1, 1]
    expect: { blocks: { B1: "Goblin(2), Orc(2), Ranger(2)" }, prompt: combat-turn }

  - name: An eliminated block goes back to the pool, and can be raised again
    rule-set: base
    position:
      cities: [{ at: D1, value: 4 }]
      seats:
        - { force: orcs, blocks: { A1: Ogre(1), D1: Ogre(1) } }
        - { force: elves, blocks: { B1: Ranger(3) } }
    play:
      - fire
      - [1, 1, 1]
      - done
      - D1
      - offer: new-ogre-1
