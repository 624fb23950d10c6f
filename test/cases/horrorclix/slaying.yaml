version: 1
game: horrorclix
cases:
  - name: Ending on a victim slays it and bloods the monster, which could not have gone through
    rule-set: base
    position:
      victims: [{ at: E4, face-down: true }]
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
        Ghoul: { at: A4, speed: 6 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move
      - refuse: [F4]
      - E4
    expect:
      {
        ghoul: { victims: 1, blooded: true },
        victims: [],
        events: [{ type: revealed }, { type: victim-taken, deed: slaying }],
      }

  - name: A Guardian rescues, is blooded, and is not stopped by a card against slaying
    rule-set: base
    position:
      victims: [E4]
      crypts: [[], [run-for-it]]
      monsters:
        Ghoul: { at: A4, classes: [Guardian] }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4
    expect: { ghoul: { blooded: true }, events: [{ type: victim-taken, deed: rescue }] }

  - name: A card against rescue does not stop a slaying
    rule-set: base
    position:
      victims: [E4]
      crypts: [[], [blind-panic]]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4
    expect: { ghoul: { victims: 1 } }

  - name: If the victim stays, the monster backs to the last space with room
    rule-set: base
    position:
      victims: [E4]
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
      crypts: [[], [run-for-it]]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: D4 }
    play:
      - ghoul move E4 run-for-it:ghoul E4
    expect: { ghoul: { at: C4, victims: 0 }, victims: [Jogger E4] }
