version: 1
game: wizard-kings
position:
  hexes: |
    . . .
     . . .
    . . .
  entered: [A2-B2]
cases:
  - name: The winner shifts blocks out, and brings others in, each once
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A2: "Orc(4), Goblin(4)", C1: Troll(4), A1: Ogre(4) } }
        - { force: elves, blocks: { B2: Treek(1), C3: Glader(1) } }
    play:
      - fire
      - [1, 6, 6, 6]
      - { refuse: ogre, answer: troll B2 }
      - refuse: troll
      - goblin
      - { refuse: C3, offer: A2, answer: C2 }
      - done
    expect: { blocks: { B2: "Orc(4), Troll(4)", C2: Goblin(4) }, battle: null }

  - name: Hexside limits renew, and then hold
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A2: "Orc(4), Goblin(4), Goblin(3)" } }
        - { force: elves, blocks: { B2: Treek(1), C3: Glader(1) } }
    play:
      - fire
      - [1, 6, 6, 6]
      - orc A2 goblin A2 goblin-2
      - refuse: A2

  - name: Blocks in another battle stay there
    rule-set: base
    position:
      entered: [A2-B2, A1-B1]
      seats:
        - { force: orcs, blocks: { A2: Orc(4), A1: Troll(4) } }
        - { force: elves, blocks: { B2: Treek(1), B1: Glader(1) } }
    play:
      - B2 fire
      - [1, 6, 6, 6]
      - { refuse: troll, answer: orc }
      - refuse: B1
