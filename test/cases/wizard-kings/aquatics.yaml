version: 1
game: wizard-kings
position:
  hexes: ". ~ . . . ."
cases:
  - name: An aquatic block may stop at sea, and cannot cross a clear hexside
    position:
      seats:
        - { force: orcs, blocks: { A1: Kraken(4) } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - kraken
      - { offer: [B1, C1], refuse: D1 }

  - name: It crosses a river
    position:
      sides: { river: C1-D1 }
      seats:
        - { force: orcs, blocks: { A1: Kraken(4) } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - kraken
      - offer: D1

  - name: An amphibian swims across the sea, but cannot stop there
    position:
      seats:
        - { force: orcs, blocks: { A1: Troll(4) } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - troll
      - { refuse: B1, offer: C1 }

  - name: Other land blocks cannot
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - orc
      - refuse: [B1, C1]

  - name: A lake is the same
    position:
      hexes: ". o . . . ."
      seats:
        - { force: orcs, blocks: { A1: "Troll(4), Orc(4)" } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - troll C1 orc
      - refuse: [B1, C1]

  - name: Only an aquatic block may start at sea
    position:
      seats:
        - { force: orcs, blocks: { B1: Troll(4) } }
        - { force: elves, blocks: { F1: Glader(1) } }
    refused: cannot stay at sea
