version: 1
game: wizard-kings
position:
  hexes: ". . . . . ."
  seats:
    - { force: orcs, blocks: { A1: Orc(4) } }
    - { force: elves, blocks: { F1: Glader(1) } }
cases:
  - name: A block moves up to its Move, once
    position:
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Goblin(1)" } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - orc
      - { offer: [B1, C1], refuse: [A1, D1], answer: C1 }
      - expect: { blocks: { C1: Orc(4) } }
      - { refuse: orc, offer: goblin }

  - name: Players move in order
    position:
      order: [1, 0]
    play:
      - { refuse: orc, answer: glader E1 }
      - offer: orc

  - name: A block that is not native halts in forest
    position:
      hexes: ". f . . . ."
    play:
      - orc
      - { offer: B1, refuse: C1 }

  - name: It halts in swamp
    position:
      hexes: ". s . . . ."
    play:
      - orc
      - { offer: B1, refuse: C1 }

  - name: It halts in desert
    position:
      hexes: ". d . . . ."
    play:
      - orc
      - { offer: B1, refuse: C1 }

  - name: It halts in mountains, which it can enter over a clear hexside
    position:
      hexes: ". m . . . ."
    play:
      - orc
      - { offer: B1, refuse: C1 }

  - name: A native goes on
    position:
      hexes: ". m . . . ."
      seats:
        - { force: orcs, blocks: { A1: Ogre(4) } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - ogre
      - offer: C1

  - name: A block that came by road goes on
    position:
      hexes: ". f . . . ."
      roads: [A1 B1]
    play:
      - orc
      - offer: C1

  - name: A road out of the forest does not help a block that came in without one
    position:
      hexes: ". f . . . ."
      roads: [B1 C1]
    play:
      - orc
      - refuse: C1

  - name: Entering an enemy's hex ends the move, and is an attack
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: Glader(1) } }
    play:
      - orc
      - { refuse: C1, answer: B1 }
      - done
    expect: { battle: B1 }

  - name: An attack can choose its hexside
    position:
      hexes: |
        . . .
         . . .
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: Glader(1) } }
    play:
      - orc
      - { offer: B1, answer: B1-via-A2 }
      - done
    expect: { events: [{ type: moves, how: attack, via: A2 }] }

  - name: A move can be plotted hex by hex, to save a hexside for others
    position:
      hexes: |
        . . .
         . . .
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Orc(3), Goblin(1)" } }
        - { force: elves, blocks: { C2: Glader(1) } }
    play:
      - orc plot A2 B1
      - orc-2 plot B1 stop
      - goblin B1
    expect: { blocks: { B1: "Goblin(1), Orc(3), Orc(4)" } }
