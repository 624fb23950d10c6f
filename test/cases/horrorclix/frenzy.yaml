version: 1
game: horrorclix
cases:
  - name: It moves 6 and hits for 1, with one token in all
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, victims: 1, speed: 6, attack: 9, damage: 3 }
        Hag: { seat: 1, at: H4, defense: 15 }
    play:
      - ghoul frenzy G4 close hag
      - [4, 2]
    expect: { hag: { click: 2 }, ghoul: { at: G4, tokens: 1 }, actions-left: 1 }

  - name: Only a blooded monster can, and a kill does not blood it
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, clicks: 1 }
        Imp: { at: L8, seat: 1 }
    play:
      - ghoul
      - refuse: [frenzy]
      - close hag
      - [3, 3]
    expect: { ghoul: { blooded: false } }

  - name: A failed break away cancels the attack
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, victims: 1 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul frenzy E5
      - [1]
    expect: { hag: { click: 1 }, ghoul: { tokens: 1 } }

  - name: Each half has its own power, and the move takes a victim
    rule-set: base
    position:
      victims: [G4]
      monsters:
        Ghoul: { at: A4, victims: 1, speed: 8 leap-climb, attack: 10 exploit }
        Hag: { seat: 1, at: H4, tokens: 1 }
    play:
      - ghoul frenzy:leap-climb G4 close:exploit hag
      - [3, 3]
    expect: { hag: { click: 3 }, ghoul: { victims: 2 } }

  - name: The attack is optional
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, victims: 1 }
        Hag: { seat: 1, at: H4 }
    play:
      - ghoul frenzy G4 skip
    expect: { hag: { click: 1 } }

  - name: Its damage can be corrected
    rule-set: base
    rules: { frenzy: { damage: 2 } }
    position:
      monsters:
        Ghoul: { at: A4, victims: 1, damage: 4 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul frenzy D4 close hag
      - [3, 3]
    expect: { hag: { click: 3 } }

  - name: Modifiers go on top of its damage of 1
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, victims: 1, attack: 10 exploit, damage: 4 }
        Hag: { seat: 1, at: E4, tokens: 2 }
    play:
      - ghoul frenzy D4 close:exploit hag
      - [3, 3]
    expect: { hag: { click: 4 } }
