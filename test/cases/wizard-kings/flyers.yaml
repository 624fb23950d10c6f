version: 1
game: wizard-kings
position:
  hexes: "m m f . . ."
  seats:
    - { force: elves, blocks: { A1: "Pixie(3), Pixie(2), Pixie(1)" } }
    - { force: orcs, blocks: { F1: Orc(1) } }
cases:
  - name: Flyers ignore terrain
    play:
      - pixie
      - offer: [B1, C1, D1]

  - name: Only two cross a hexside
    play:
      - pixie B1 pixie-2 C1 pixie-3
      - refuse: [B1, C1]

  - name: They may pass over enemies, or attack them
    position:
      seats:
        - { force: elves, blocks: { A1: Pixie(3) } }
        - { force: orcs, blocks: { B1: Orc(1) } }
    play:
      - pixie
      - { offer: B1, answer: C1 }
      - done
    expect: { battle: null, phase: build }

  - name: They cross the sea, but cannot stop on it
    position:
      hexes: ". ~ ~ . . ."
    play:
      - pixie
      - { refuse: [B1, C1], offer: D1 }
