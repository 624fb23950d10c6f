version: 1
game: wizard-kings
position:
  hexes: ". . . . . ."
cases:
  - name: "Three Orcs must withdraw over one clear hexside: two leave, and the owner picks which"
    rule-set: base
    position:
      entered: [A1-B1]
      sides: { mountain: B1-C1 }
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Orc(3), Orc(2)" } }
        - { force: elves, blocks: { B1: Treek(4) } }
    play:
      - orc pass orc-2 pass pass pass
      - orc pass orc-2 pass pass pass
      - orc pass orc-2 pass pass pass
      - { refuse: orc-to-D1, answer: orc-3-to-A1 }
      - orc-2-to-A1
    expect:
      {
        blocks: { A1: "Orc(2), Orc(3)", B1: Treek(4) },
        events: [{ type: cannot-retreat, block: Orc(4), eliminated: true }],
      }

  - name: The withdrawal has fresh hexside limits
    rule-set: base
    position:
      sides: { mountain: B1-C1 }
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: "Orc(4), Orc(3), Orc(2)" } }
        - { force: elves, blocks: { B1: Treek(4) } }
    play:
      - orc pass orc-2 pass pass pass
      - orc pass orc-2 pass pass pass
      - orc retreat-A1 orc-2 retreat-A1
      - { refuse: retreat-A1, answer: pass }
      - pass
      - orc-3-to-A1
    expect: { blocks: { A1: "Orc(2), Orc(3), Orc(4)" }, prompt: regroup-block, seat: 1 }

  - name: Player 1's attacks come first, in the order they like
    rule-set: base
    position:
      order: [1, 0]
      entered: [A1-B1, C1-D1, F1-E1]
      hexes: |
        . . . . . . .
         . . . . . . .
      seats:
        - { force: orcs, blocks: { A1: Orc(4), D1: Goblin(1), E1: Goblin(2) } }
        - { force: elves, blocks: { B1: Treek(4), C1: Ranger(1), F1: Ranger(2) } }
    play:
      - expect: { seat: 1 }
      - { refuse: B1, offer: D1, answer: E1 }
    expect: { battle: E1 }

  - name: A battle ends as soon as a side is gone
    rule-set: base
    position:
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Goblin(1), F1: Goblin(1) } }
        - { force: elves, blocks: { B1: "Ranger(1), Glader(4)" } }
    play:
      - fire
      - [1]
    expect: { prompt: regroup-block, seat: 1 }

  - name: The number of rounds is a setting
    rule-set: base
    rules: { battles: { rounds: 1 } }
    position:
      entered: [A1-B1]
      seats:
        - { force: orcs, blocks: { A1: Goblin(1) } }
        - { force: elves, blocks: { B1: Treek(4) } }
    play:
      - pass pass
    expect: { prompt: forced-retreat, seat: 0 }
