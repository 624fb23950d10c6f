version: 1
game: horrorclix
cases:
  - name: A tombstone is crossed but not stopped on, and a tree bars the way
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
        tombstones: [B4]
        trees: [E4]
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move
      - refuse: [B4, E4, F4]
      - offer: [C4]

  - name: An object blocks a line only to a target beside it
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
        tombstones: [D4]
        trees: [B5]
      monsters:
        Ghoul: { at: A4, range: 8 }
        Hag: { seat: 1, at: E4 }
        Imp: { at: E8, seat: 1 }
    play:
      - ghoul range
      - refuse: [hag]
      - offer: [imp]

  - name: A total of 13 smashes a tombstone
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
        tombstones: [E4]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul smash E4
      - [1, 2]
    expect: { objects: [], ghoul: { tokens: 1 } }

  - name: A total of 12 does not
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
        tombstones: [E4]
      monsters:
        Ghoul: { at: D4, attack: 9 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul smash E4
      - [1, 2]
    expect: { objects: [tombstone E4] }

  - name: A tree cannot be smashed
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
        trees: [E4]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul
      - refuse: [smash]

  - name: A portal is a door that can be smashed
    rule-set: base
    position:
      start: set-up
      objects-each: 1
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [6, 6]
      - [1, 1]
      - bottom-right
      - portal E4|F4
      - done
      - A1 L8
      - ghoul move E4 end-turn end-turn
      - ghoul smash E4|F4
      - [2, 2]
    expect: { objects: [] }
