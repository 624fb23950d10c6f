version: 1
game: wizard-kings
position:
  hexes: ". . . . ."
  cities: [{ at: B1, value: 3 }]
cases:
  - name: At set-up a city with a B4 castle may be named, and one with a lesser castle may not
    position:
      maps: &realms
        - - { home: 0, map: { hexes: ". .", cities: [{ at: A1, value: 1 }, { at: B1, value: 1 }] } }
          - { home: 1, map: { hexes: ". .", cities: [{ at: B1, value: 1 }] } }
      phase: set-up
      seats:
        - { force: orcs }
        - { force: elves }
    play:
      - A1 new-great-castle-1 B1 new-castle-4 done
      - { refuse: B1, offer: none, answer: A1 }
      - D1 new-glader-1 done
    expect: { marks: [{ capital: A1 }, {}], roll: initiative }

  - name: A player need not name one
    position:
      maps: *realms
      phase: set-up
      seats:
        - { force: orcs }
        - { force: elves }
    play:
      - A1 new-great-castle-1 B1 new-castle-4 done none
      - D1 new-glader-1 done
    expect: { marks: [{}, {}] }

  - name: A player whose Capital is taken loses, whatever else they have
    position:
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Ogre(4) } }
        - { force: elves, blocks: { B1: Great castle(1), E1: Dragon(4) }, marks: { capital: B1 } }
    play:
      - pass fire
      - [1, 6, 6, 6]
    expect: { winners: [0] }

  - name: It is not taken while a defender is left, even with the castle gone
    position:
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Ogre(4) } }
        - { force: elves, blocks: { B1: "Great castle(1), Treek(1)" }, marks: { capital: B1 } }
    play:
      - pass fire
      - [1, 6, 6, 6]
      - great-castle
    expect: { winners: null, blocks: { B1: "Ogre(4), Treek(1)" } }

  - name: An empty Capital falls to the first enemy that stops there
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { E1: Glader(1) }, marks: { capital: B1 } }
    play:
      - orc B1
    expect: { winners: [0] }

  - name: Passing through is not enough, and nor is treasure
    position:
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Silver(1)" } }
        - { force: elves, blocks: { E1: Glader(1) }, marks: { capital: B1 } }
    play:
      - orc C1 silver B1
    expect: { winners: null }

  - name: With three players the loser's blocks leave the map, and play goes on
    position:
      entered: [A1-B1, C1-D1]
      seats:
        - { force: orcs, blocks: { A1: Ogre(4) } }
        - { force: elves, blocks: { B1: Great castle(1), D1: Dragon(4) }, marks: { capital: B1 } }
        - { force: feudal, blocks: { C1: Levy(1) } }
    play:
      - pass fire
      - [1, 6, 6, 6]
      - done
    expect: { out: [1], winners: null, blocks: { D1: Levy(1) }, phase: build }

  - name: A block that retreats into an empty Capital takes it
    position:
      entered: [D1-C1]
      seats:
        - { force: orcs, blocks: { C1: Orc(4) } }
        - { force: elves, blocks: { D1: Treek(4) }, marks: { capital: B1 } }
    play:
      - retreat-B1
    expect: { winners: [0] }
