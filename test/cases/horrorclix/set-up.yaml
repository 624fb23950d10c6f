version: 1
game: horrorclix
cases:
  - name: The highest roll goes first, a tie is rerolled, and two players start opposite
    rule-set: base
    position:
      start: set-up
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [3, 4]
      - [5, 2]
      - [1, 1]
      - [2, 2]
      - expect: { order: [1, 0], prompt: starting-area, seat: 0 }
      - top-right
      - refuse: [J1]
      - A8
      - offer: [J1, L3]
      - refuse: [I1]
      - K2
    expect: { hag: { at: A8 }, ghoul: { at: K2 }, active: 1, round: 1 }

  - name: Play goes clockwise from the winner, who picks a corner last
    rule-set: base
    position:
      start: set-up
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
        Imp: { seat: 2 }
    play:
      - [1, 2]
      - [6, 6]
      - [1, 3]
      - expect: { order: [1, 2, 0], prompt: starting-area, seat: 2 }
      - top-left
      - refuse: [top-left]
      - { seat: 0, answer: "top-right" }
    expect: { prompt: starting-area, seat: 1 }

  - name: Each player places two objects on clear ground away from the corners
    rule-set: base
    position:
      start: set-up
      objects-each: 2
      map:
        terrain: |
          ............
          .....%......
          ............
          ............
          ............
          ............
          ............
          ............
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [6, 6]
      - [1, 1]
      - top-left
      - tree
      - refuse: [D4, C3, F2]
      - E4
      - portal E5|F5
      - tombstone G4
      - done
    expect: { objects: [tree E4, "portal E5|F5", tombstone G4], prompt: deploy }

  - name: Victims go face down on the marked spaces
    rule-set: base
    position:
      start: set-up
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
        victims: [F4]
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [6, 6]
      - [1, 1]
    expect: { victims: [face-down F4], prompt: starting-area }

  - name: A full starting area overflows to the nearest clear spaces
    rule-set: base
    position:
      start: set-up
      map:
        terrain: |
          ###%........
          ###.........
          ###.........
          ............
          ............
          ............
          ............
          ............
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [6, 6]
      - [1, 1]
      - bottom-right
      - refuse: [E1, D1]
      - offer: [D2, D4]

  - name: An army over the build total is refused
    rule-set: base
    position:
      start: set-up
      monsters:
        Ghoul: { points: 201 }
        Hag: { seat: 1 }
    refused: over the build total

  - name: A build total is in hundreds
    rule-set: base
    position:
      start: set-up
      points: 150
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    refused: in hundreds

  - name: A unique monster may not be repeated
    rule-set: base
    position:
      start: set-up
      monsters:
        Ghoul: { unique: true }
        Hag: { seat: 1 }
        GHOUL: { unique: true }
    refused: is unique
