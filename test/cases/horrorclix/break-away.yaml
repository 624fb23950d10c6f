version: 1
game: horrorclix
cases:
  - name: A 3 fails, and still earns a token
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul move A4
      - [3]
    expect: { ghoul: { at: D4, tokens: 1 } }

  - name: A 4 succeeds, and those opponents cannot stop it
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
        walls: [A3:L3 north, A4:L4 south]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4 }
        Imp: { at: E5, seat: 1 }
    play:
      - ghoul move H4
      - [4]
    expect: { ghoul: { at: H4, tokens: 1 } }

  - name: A rival cannot be moved through, even after breaking away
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
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul move
      - refuse: [F4]

  - name: The roll can be corrected
    rule-set: base
    rules: { break-away: { needs: 3 } }
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul move A4
      - [3]
    expect: { ghoul: { at: A4 } }
