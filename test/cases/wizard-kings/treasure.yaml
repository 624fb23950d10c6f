version: 1
game: wizard-kings
position:
  hexes: ". . . . ."
  cities: [{ at: A1, value: 3 }]
cases:
  - name: Gold carries GP out of a city, and is cashed at cost
    rule-set: base
    position:
      phase: build
      markers: { A1: 6 }
      seats:
        - { force: orcs, blocks: { A1: Orc(1), B1: Goblin(1) } }
        - { force: elves, blocks: { E1: Glader(1) } }
    play:
      - A1 new-gold-2 done done
      - [6, 6]
      - [1, 1]
      - gold
      - { refuse: C1, answer: B1 }
      - done done
      - B1 cash-1-gold done done
    expect: { blocks: { B1: "Goblin(1), Gold(1)" }, markers: { B1: 3 } }

  - name: Treasure sails
    rule-set: base
    position:
      hexes: ". ~ ~ . ."
      cities: [{ at: A1, value: 3 }, { at: D1, value: 1 }]
      seats:
        - { force: orcs, blocks: { A1: "Orc(1), Silver(4)" } }
        - { force: elves, blocks: { E1: Glader(1) } }
    play:
      - silver
      - offer: D1-by-sea

  - name: Treasure cannot attack
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: "Orc(1), Silver(4)" } }
        - { force: elves, blocks: { B1: Glader(1) } }
    play:
      - silver
      - refuse: B1

  - name: Treasure alone holds no city
    rule-set: base
    position:
      phase: income
      seats:
        - { force: orcs, blocks: { A1: Silver(4), B1: Orc(1) } }
        - { force: elves, blocks: { E1: Glader(1) } }
    play:
      - expect: { cities: [0, 0], markers: { A1: 0 } }
      - A1 cash-2-silver A1
      - refuse: new-goblin-1

  - name: Treasure that is found alone becomes markers, with no battle
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A1: Orc(1) } }
        - { force: elves, blocks: { B1: Gold(2), E1: Glader(1) } }
    play:
      - orc B1
      - expect: { blocks: { B1: Orc(1) }, markers: { B1: 6 } }
      - done
    expect: { battle: null, phase: build }

  - name: It takes no turns or hits, and is lost with its last guard
    rule-set: base
    position:
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: "Treek(1), Silver(4)", E1: Glader(1) } }
    play:
      - fire
      - [1, 1, 6, 6]
    expect: { blocks: { B1: Orc(4) }, markers: { B1: 4 } }

  - name: It may leave with a retreating friend
    rule-set: base
    position:
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: "Ranger(1), Silver(4)" } }
    play:
      - retreat-C1-with-treasure
    expect: { blocks: { C1: "Ranger(1), Silver(4)" }, markers: { B1: 0 } }

  - name: But not where it could never go itself
    rule-set: base
    position:
      sides: { mountain: B1-C1 }
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Orc(4) } }
        - { force: elves, blocks: { B1: "Pixie(1), Silver(4)" } }
    play:
      - { offer: retreat-C1, refuse: retreat-C1-with-treasure }
