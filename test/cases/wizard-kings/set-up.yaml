version: 1
game: wizard-kings
position:
  maps:
    - - { home: 0, map: { hexes: ". . ~", cities: [{ at: A1, value: 3 }, { at: B1, value: 2 }] } }
      - { home: 1, map: { hexes: ". . .", cities: [{ at: C1, value: 3 }] } }
  phase: set-up
  goal: 0
  seats:
    - { force: elves }
    - { force: orcs }
cases:
  - name: Six blocks come to exactly 50 GP
    play:
      - A1 new-wicana-4 A1 new-ranger-3 A1 new-treek-4 B1 new-treek-4 B1 new-castle-3 B1 new-glader-4
      - A1
      - { offer: new-glader-4, refuse: [new-ranger-2, new-pixie-3], answer: new-glader-4 }
      - { refuse: [A1, B1], answer: done }
      - F1 new-orc-4 done
    expect:
      { blocks: { A1: "Glader(4), Ranger(3), Treek(4), Wicana(4)", B1: "Castle(3), Glader(4), Treek(4)" } }

  - name: Nothing is placed until everyone has finished, in whatever order they plan
    play:
      - { seat: 1, answer: F1 new-orc-4 done }
      - { seat: 0, answer: A1 new-glader-1 }
      - expect: { blocks: { A1: null, F1: null }, seat: 0 }
      - B1 new-glader-2 done
    expect: { blocks: { A1: Glader(1), B1: Glader(2), F1: Orc(4) }, roll: initiative }

  - name: Blocks start only in their owner's cities
    play:
      - { offer: [A1, B1], refuse: [D1, F1] }

  - name: No city may be left empty, and treasure does not fill one
    play:
      - A1 new-glader-1
      - refuse: done
      - B1 new-silver-1
      - refuse: done
      - B1 new-glader-1
      - offer: done

  - name: A GP is kept back for each city that is still empty
    position:
      seats:
        - { force: elves, gold: 12 }
        - { force: orcs }
    play:
      - A1
      - { refuse: new-ranger-3, offer: new-ranger-2 }

  - name: Leftover gold is lost
    play:
      - A1 new-glader-1 B1 new-glader-1 done F1 new-orc-1 done
    expect: { markers: { A1: 0, B1: 0, F1: 0 } }

  - name: A pool has 2 of a block that costs 3 or more
    play:
      - A1 new-rider-1 A1 new-rider-1 B1
      - { refuse: new-rider-1, offer: new-ranger-1 }

  - name: A pool has 4 of a block that costs 2
    play:
      - A1 new-treek-1 A1 new-treek-1 A1 new-treek-1 A1
      - { answer: new-treek-1 }
      - B1
      - refuse: new-treek-1

  - name: A pool has 6 of a block that costs 1
    play:
      - A1 new-glader-1 A1 new-glader-1 A1 new-glader-1 B1 new-glader-1 B1 new-glader-1 B1 new-glader-1 B1
      - refuse: new-glader-1

  - name: A scenario must give enough gold to fill the cities
    position:
      seats:
        - { force: elves, gold: 1 }
        - { force: orcs }
    refused: cannot put a block in each of 2 cities

  - name: Eight cannot play
    position:
      seats:
        - { force: elves }
        - { force: orcs }
        - { force: elves }
        - { force: orcs }
        - { force: elves }
        - { force: orcs }
        - { force: elves }
        - { force: orcs }
    refused: "7"
