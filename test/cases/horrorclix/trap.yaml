version: 1
game: horrorclix
cases:
  - name: A 5 fails
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, speed: 8 trap }
    play:
      - ghoul move A4
      - [5]
    expect: { ghoul: { at: D4, tokens: 1 } }

  - name: A 6 succeeds
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, speed: 8 trap }
    play:
      - ghoul move A4
      - [6]
    expect: { ghoul: { at: A4, tokens: 1 } }

  - name: An automatic break away beats it
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, speed: 8 leap-climb }
        Hag: { seat: 1, at: E4, speed: 8 trap }
    play:
      - ghoul leap-climb A4
    expect: { ghoul: { at: A4 } }
