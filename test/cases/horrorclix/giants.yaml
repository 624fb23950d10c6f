version: 1
game: horrorclix
cases:
  - name: It strides through hindering terrain, boulders and monsters
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ............
          ............
          .%#.........
          ............
          ............
          ............
          ............
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4, symbols: [giant] }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul move
      - offer: [I4]

  - name: It breaks away as usual, Trap or no Trap
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, symbols: [giant] }
        Hag: { seat: 1, at: E4, speed: 8 trap }
    play:
      - ghoul move A4
      - [4]
    expect: { ghoul: { at: A4 } }

  - name: It reaches 2 spaces
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, symbols: [giant] }
        Hag: { seat: 1, at: F4 }
        Imp: { at: D7, seat: 1 }
    play:
      - ghoul close
      - offer: [hag]
      - refuse: [imp]

  - name: It cannot be shoved
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 shove }
        Hag: { seat: 1, at: E4, symbols: [giant] }
    play:
      - ghoul close:shove hag
      - [3, 3]
    expect: { hag: { at: E4, click: 3 } }
