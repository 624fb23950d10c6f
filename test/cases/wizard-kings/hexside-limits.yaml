version: 1
game: wizard-kings
position:
  hexes: "f f . . . ."
cases:
  - name: One Rider and one Glader cross a forest hexside, and two Pixies fly over it
    position:
      seats:
        - { force: elves, blocks: { A1: "Rider(3), Rider(2), Glader(4), Glader(3), Pixie(3), Pixie(2)" } }
        - { force: orcs, blocks: { F1: Orc(1) } }
    play:
      - rider B1
      - rider-2
      - { refuse: B1, answer: stay }
      - glader B1
      - glader-2
      - { refuse: B1, answer: stay }
      - pixie B1
      - pixie-2 B1
    expect: { blocks: { B1: "Glader(4), Pixie(2), Pixie(3), Rider(3)" } }

  - name: Two natives leave no room for a block that is not one
    position:
      seats:
        - { force: elves, blocks: { A1: "Rider(3), Glader(4), Glader(3)" } }
        - { force: orcs, blocks: { F1: Orc(1) } }
    play:
      - glader B1 glader-2 B1 rider
      - refuse: B1

  - name: A clear hexside takes two, counting both directions
    position:
      hexes: ". . . . . ."
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Orc(3)", B1: Goblin(1) } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - orc B1 goblin A1 orc-2
      - refuse: B1

  - name: Each player has the limit to themselves
    position:
      hexes: ". . . . . ."
      seats:
        - { force: orcs, blocks: { B1: "Orc(4), Orc(3)" } }
        - { force: elves, blocks: { A1: Rider(3) } }
    play:
      - orc C1 orc-2 D1 rider
      - offer: C1

  - name: Only natives cross a mountain hexside, and two of them
    position:
      hexes: "m m . . . ."
      seats:
        - { force: dwarves, blocks: { A1: "Hero(3), Lowguard(1), Lowguard(2), Lowguard(3)" } }
        - { force: orcs, blocks: { F1: Orc(1) } }
    play:
      - hero
      - { refuse: B1, answer: stay }
      - lowguard B1 lowguard-2 B1 lowguard-3
      - refuse: B1

  - name: A road over mountains takes one
    position:
      hexes: "m m . . . ."
      roads: [A1 B1]
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Orc(3), Ogre(1)" } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - orc B1 orc-2
      - { refuse: B1, answer: stay }
      - ogre
      - offer: B1

  - name: A road through forest takes two
    position:
      roads: [A1 B1]
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Orc(3), Orc(2)" } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - orc B1 orc-2 B1 orc-3
      - refuse: B1

  - name: A river takes one, and an amphibian as well
    position:
      hexes: ". . . . . ."
      sides: { river: A1-B1 }
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Orc(3), Troll(1)" } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - orc B1 orc-2
      - { refuse: B1, answer: stay }
      - troll
      - offer: B1

  - name: A swamp takes one
    position:
      hexes: "s s . . . ."
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Orc(3)" } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - orc B1 orc-2
      - refuse: B1

  - name: A desert takes two
    position:
      hexes: "d d . . . ."
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Orc(3), Orc(2)" } }
        - { force: elves, blocks: { F1: Glader(1) } }
    play:
      - orc B1 orc-2 B1 orc-3
      - refuse: B1
