version: 1
game: wizard-kings
position:
  hexes: "~ . . . ."
  cities: [{ at: B1, value: 3 }, { at: C1, value: 3 }]
  markers: { B1: 9, C1: 9, D1: 9 }
  phase: build
  seats:
    - { force: orcs, blocks: { B1: Orc(1), C1: Goblin(1), D1: Troll(1) } }
    - { force: elves, blocks: { E1: Glader(1) } }
cases:
  - name: Any number of steps may be added, up to the block's size
    play:
      - B1
      - { refuse: add-4-orc, answer: add-3-orc }
      - done done
    expect: { blocks: { B1: Orc(4) }, markers: { B1: 3 } }

  - name: A new block may have any number of steps that the gold pays for
    play:
      - B1
      - { refuse: new-ogre-3, answer: new-ogre-2 }
      - done done
    expect: { blocks: { B1: "Ogre(2), Orc(1)" }, markers: { B1: 1 } }

  - name: An aquatic block needs a port
    play:
      - B1 new-kraken-1 C1
      - refuse: new-kraken-1

  - name: Nothing but a haven is built outside a city
    play:
      - D1
      - { refuse: [add-1-troll, new-orc-1, new-castle-1], offer: new-haven-3 }

  - name: Nobody's building shows until everyone has finished
    play:
      - B1 new-ogre-2 done
    expect: { blocks: { B1: Orc(1) }, markers: { B1: 9 }, prompt: build-where, seat: 1 }
