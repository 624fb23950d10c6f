version: 1
game: horrorclix
cases:
  - name: A victim blocks the line
    rule-set: base
    position:
      victims: [E4]
      map:
        terrain: |
          ............
          ............
          ............
          ..%%........
          ............
          ............
          ............
          ............
      monsters:
        Ghoul: { at: A4, range: 6, attack: 8 }
        Hag: { seat: 1, at: F4 }
    play:
      - ghoul
      - refuse: [range]

  - name: So does a friend
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, range: 6, attack: 8 }
        Hag: { seat: 1, at: F4 }
        Imp: { at: C4 }
    play:
      - ghoul
      - refuse: [range]

  - name: So does blocking terrain
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ............
          ............
          ..#.........
          ............
          ............
          ............
          ............
      monsters:
        Ghoul: { at: A4, range: 6, attack: 8 }
        Hag: { seat: 1, at: F4 }
    play:
      - ghoul
      - refuse: [range]

  - name: A corner with blocking terrain and a victim blocks
    rule-set: base
    position:
      victims: [B3]
      map:
        terrain: |
          ............
          ..#.........
          ............
          ............
          ............
          ............
          ............
          ............
      monsters:
        Ghoul: { at: A1, range: 6 }
        Hag: { seat: 1, at: D4 }
    play:
      - ghoul
      - refuse: [range]

  - name: A corner with blocking terrain on both sides blocks
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ..#.........
          .#..........
          ............
          ............
          ............
          ............
          ............
      monsters:
        Ghoul: { at: A1, range: 6 }
        Hag: { seat: 1, at: D4 }
    play:
      - ghoul
      - refuse: [range]

  - name: A corner between two figures does not
    rule-set: base
    position:
      victims: [B3, C2]
      monsters:
        Ghoul: { at: A1, range: 6 }
        Hag: { seat: 1, at: D4 }
    play:
      - ghoul
      - offer: [range]

  - name: Nor does blocking terrain on one side
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ..#.........
          ............
          ............
          ............
          ............
          ............
          ............
      monsters:
        Ghoul: { at: A1, range: 6 }
        Hag: { seat: 1, at: D4 }
    play:
      - ghoul
      - offer: [range]

  - name: Higher ground blocks between equal levels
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
        elevation: |
          111111111111
          111111111111
          111111111111
          112111111111
          111111111111
          111111111111
          111111111111
          111111111111
      monsters:
        Ghoul: { at: A4, range: 6, attack: 8 }
        Hag: { seat: 1, at: F4 }
    play:
      - ghoul
      - refuse: [range]

  - name: Between levels, monsters do not block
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
        elevation: |
          111111111111
          111111111111
          111111111111
          111112111111
          111111111111
          111111111111
          111111111111
          111111111111
      monsters:
        Ghoul: { at: A4, range: 6, attack: 8 }
        Hag: { seat: 1, at: F4 }
        Imp: { at: C4 }
    play:
      - ghoul
      - offer: [range]

  - name: Between levels, ground as high as the upper figure does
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
        elevation: |
          111111111111
          111111111111
          111111111111
          111122111111
          111111111111
          111111111111
          111111111111
          111111111111
      monsters:
        Ghoul: { at: A4, range: 6, attack: 8 }
        Hag: { seat: 1, at: F4 }
    play:
      - ghoul
      - refuse: [range]
