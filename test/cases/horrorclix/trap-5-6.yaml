version: 1
game: horrorclix
cases:
  - name: A 4 fails
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, speed: 8 trap-5-6 }
    play:
      - ghoul move A4
      - [4]
    expect: { ghoul: { at: D4 } }

  - name: A 5 succeeds
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, speed: 8 trap-5-6 }
    play:
      - ghoul move A4
      - [5]
    expect: { ghoul: { at: A4 } }

  - name: Beside both kinds, a 5 fails
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, speed: 8 trap-5-6 }
        Imp: { at: E5, seat: 1, speed: 8 trap }
    play:
      - ghoul move A4
      - [5]
    expect: { ghoul: { at: D4 } }
