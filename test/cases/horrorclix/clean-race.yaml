version: 1
game: horrorclix
cases:
  - name: Breaking away needs no roll, even from Trap
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, speed: 8 trap }
    play:
      - ghoul move D8
    expect: { ghoul: { at: D8 } }

  - name: Passing a rival does not end a move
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
        walls: [A4:L4 north, A5:L5 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: D5 }
    play:
      - ghoul move
      - offer: [I4]

  - name: A rival still cannot be moved through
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
      - refuse: [F4]

  - name: Hovering gets through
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
        indoor: [A1:L8]
      monsters:
        Ghoul: { at: A4, symbols: [flight] }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul move
      - offer: [F4]

  - name: It can be played in a battle
    rule-set: base
    rules: { clean-race: on }
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul move A4
    expect: { ghoul: { at: A4, tokens: 1 } }

  - name: A giant strides through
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
        Ghoul: { at: A4, symbols: [giant] }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul move
      - offer: [F4]

  - name: A rival still holds a door shut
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
        walls: [E1:E8 east]
        doors: ["E4|F4"]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: F4 }
    play:
      - ghoul move
      - refuse: [G4, F3]

  - name: A rival beside it still prevents a shot
    position:
      monsters:
        Ghoul: { at: D4, range: 8 }
        Hag: { seat: 1, at: E5 }
        Imp: { seat: 2, at: H4 }
    play:
      - ghoul
      - refuse: [range]
