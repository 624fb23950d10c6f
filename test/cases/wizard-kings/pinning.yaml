version: 1
game: wizard-kings
position:
  hexes: ". . . . ."
cases:
  - name: Two attackers pin two of three defenders, of the defender's choice
    position:
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Orc(3)" } }
        - { force: elves, blocks: { B1: "Ranger(3), Glader(4), Rider(3)" } }
    play:
      - orc B1 orc-2 B1
      - { offer: [ranger, glader, rider], answer: glader C1 }
      - refuse: [ranger, rider]

  - name: A block that is free may not leave over the attackers' hexside
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: "Ranger(3), Pixie(3)" } }
    play:
      - orc B1 pixie
      - { refuse: A1, offer: C1 }

  - name: A fort can be the block that stays
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: "Haven(1), Ranger(3)" } }
    play:
      - orc B1
      - offer: ranger

  - name: Help that arrives frees nobody
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: Ranger(3), C1: "Glader(4), Glader(3)" } }
    play:
      - orc B1 glader B1
      - refuse: ranger

  - name: Treasure is never pinned, and cannot be the block that stays
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: "Ranger(3), Silver(2)" } }
    play:
      - orc B1
      - { refuse: ranger, offer: silver }
