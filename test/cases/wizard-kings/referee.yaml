version: 1
game: wizard-kings
position:
  hexes: ". . . ."
  seats:
    - { force: orcs, blocks: { A1: Orc(4) } }
    - { force: elves, blocks: { D1: Glader(1) } }
cases:
  - name: Blocks can be added, turned, moved and removed
    play:
      - edit: { type: add, seat: 0, kind: Ogre, steps: 2, hex: B1 }
      - edit: { type: steps, seat: 0, block: ogre, steps: 4 }
      - edit: { type: move, seat: 0, block: ogre, hex: C1 }
      - edit: { type: steps, seat: 0, block: orc, steps: 0 }
    expect: { blocks: { A1: null, B1: null, C1: Ogre(4) } }

  - name: Gold can be set
    play:
      - edit: { type: gold, hex: B1, gold: 7 }
    expect: { markers: { B1: 7 } }

  - name: A repainted hex halts a move
    play:
      - edit: { type: terrain, hex: B1, terrain: swamp }
      - orc
      - { offer: B1, refuse: C1 }

  - name: A repainted hexside blocks one
    play:
      - edit: { type: hexside, hex: A1, toward: B1, terrain: mountain }
      - orc
      - refuse: B1
