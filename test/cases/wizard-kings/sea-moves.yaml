version: 1
game: wizard-kings
position:
  hexes: ". ~ ~ ~ . ."
  cities: [{ at: A1, value: 3 }, { at: E1, value: 1 }]
  seats:
    - { force: feudal, blocks: { A1: "Levy(4), Levy(3), Levy(2)" } }
    - { force: orcs, blocks: { F1: Orc(1) } }
cases:
  - name: Of three Levies, only one may sail to a 1 GP port
    play:
      - levy E1-by-sea
      - expect: { blocks: { E1: Levy(4) } }
      - levy-2
      - refuse: E1-by-sea

  - name: Departures and arrivals share a port's capacity
    position:
      seats:
        - { force: feudal, blocks: { A1: Levy(4), E1: "Pikeman(1), Archer(1)" } }
        - { force: orcs, blocks: { F1: Orc(1) } }
    play:
      - pikeman A1-by-sea levy
      - refuse: E1-by-sea

  - name: Sailing ignores hexside limits
    position:
      cities: [{ at: A1, value: 3 }, { at: E1, value: 3 }]
    play:
      - levy E1-by-sea levy-2 E1-by-sea levy-3 E1-by-sea
    expect: { blocks: { E1: "Levy(2), Levy(3), Levy(4)" } }

  - name: Six sea hexsides are in reach
    position:
      hexes: ". ~ ~ ~ ~ ~ . ."
      cities: [{ at: A1, value: 3 }, { at: G1, value: 1 }]
      seats:
        - { force: feudal, blocks: { A1: Levy(4) } }
        - { force: orcs, blocks: { H1: Orc(1) } }
    play:
      - levy
      - offer: G1-by-sea

  - name: Seven are not
    position:
      hexes: ". ~ ~ ~ ~ ~ ~ . ."
      cities: [{ at: A1, value: 3 }, { at: H1, value: 1 }]
      seats:
        - { force: feudal, blocks: { A1: Levy(4) } }
        - { force: orcs, blocks: { I1: Orc(1) } }
    play:
      - levy
      - refuse: H1-by-sea

  - name: Nobody sails into an enemy's port
    position:
      seats:
        - { force: feudal, blocks: { A1: Levy(4) } }
        - { force: orcs, blocks: { E1: Orc(1) } }
    play:
      - levy
      - refuse: E1-by-sea

  - name: Nor past an enemy
    position:
      seats:
        - { force: feudal, blocks: { A1: Levy(4) } }
        - { force: orcs, blocks: { C1: Kraken(1) } }
    play:
      - levy
      - refuse: E1-by-sea

  - name: Nor from a coast without a city
    position:
      cities: [{ at: E1, value: 1 }]
    play:
      - levy
      - refuse: E1-by-sea

  - name: Nor out of a port that is under attack
    position:
      cities: [{ at: A1, value: 3 }, { at: E1, value: 3 }]
      order: [1, 0]
      seats:
        - { force: feudal, blocks: { E1: "Levy(4), Levy(3)" } }
        - { force: orcs, blocks: { F1: Orc(1) } }
    play:
      - orc E1 levy
      - refuse: A1-by-sea

  - name: Flyers do not sail
    position:
      seats:
        - { force: feudal, blocks: { A1: Wizard(4) } }
        - { force: orcs, blocks: { F1: Orc(1) } }
    play:
      - wizard
      - refuse: E1-by-sea
