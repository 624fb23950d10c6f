version: 1
game: wizard-kings
position:
  hexes: |
    . . .
     . . .
    . . .
  seats:
    - { force: orcs, blocks: { A2: Orc(4) } }
    - { force: elves, blocks: { B2: Glader(2), A1: Treek(1) } }
    - { force: feudal, blocks: { C2: Knight(2) } }
cases:
  - name: A third army that joins the attack fires after the defender and its ally
    rule-set: base
    play:
      - orc B2 done knight B2 attack
      - expect: { seat: 1 }
      - pass
      - expect: { seat: 0 }
      - pass
      - expect: { seat: 2 }
      - fire
      - [1, 6]
    expect: { blocks: { B2: "Orc(4), Glader(1), Knight(2)" } }

  - name: One that joins the defence fires before the attacker
    rule-set: base
    play:
      - orc B2 done knight B2 defence
      - pass
      - expect: { seat: 2 }
      - fire
      - [1, 6]
    expect: { blocks: { B2: "Orc(3), Glader(2), Knight(2)" } }

  - name: The side's first player settles its ties
    rule-set: base
    position:
      seats:
        - { force: orcs, blocks: { A2: Orc(2) } }
        - { force: elves, blocks: { B2: Glader(2), A1: Treek(1) } }
        - { force: feudal, blocks: { C2: Knight(2) } }
    play:
      - orc B2 done knight B2 attack
      - fire
      - [1, 6]
      - expect: { prompt: take-hit, seat: 0 }
      - knight
    expect: { blocks: { B2: "Orc(2), Glader(2), Knight(1)" } }

  - name: After a joint win the later arrival must retreat
    rule-set: base
    play:
      - orc B2 done knight B2 attack
      - pass
      - fire
      - [1, 1, 6, 6]
      - expect: { prompt: forced-retreat, seat: 2 }
      - knight-to-C2
    expect: { blocks: { B2: Orc(4), C2: Knight(2) }, prompt: regroup-block, seat: 0 }

  - name: If the first arrival has gone, the later keeps the hex
    rule-set: base
    play:
      - orc B2 done knight B2 attack
      - pass
      - retreat-A2
      - fire
      - [1, 1]
    expect: { blocks: { B2: Knight(2) }, prompt: regroup-block, seat: 2 }
