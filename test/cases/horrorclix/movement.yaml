version: 1
game: horrorclix
cases:
  - name: It moves up to its speed, and a diagonal costs 1
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A1, speed: 3 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move
      - offer: [D4, A1]
      - refuse: [E4]

  - name: It passes through a friend, but cannot end on one
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ............
          ............
          ............
          ............
          ............
          ............
          ............
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: B4 }
    play:
      - ghoul move
      - refuse: [B4]
      - offer: [C4]

  - name: Coming next to an opponent ends the move
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ............
          ............
          ............
          ............
          ............
          ............
          ............
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul move
      - offer: [D4]
      - refuse: [E4, F4]

  - name: It can be sent by way of a square
    rule-set: base
    position:
      victims: [{ at: C1, face-down: true }]
      monsters:
        Ghoul: { at: A4, speed: 4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move via C2
      - refuse: [E5]
      - E4
    expect: { victims: [Jogger C1] }
