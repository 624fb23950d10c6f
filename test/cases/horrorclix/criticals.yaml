version: 1
game: horrorclix
cases:
  - name: Double 6 hits defense 19 with attack 6, for 1 more
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 6 }
        Hag: { seat: 1, at: E4, defense: 19 }
    play:
      - ghoul close hag
      - [6, 6]
    expect: { hag: { click: 4 } }

  - name: Double 1 misses, and hurts the attacker despite Unstoppable
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 11, defense: 16 unstoppable }
        Hag: { seat: 1, at: E4, defense: 13 }
    play:
      - ghoul close hag
      - [1, 1]
    expect: { hag: { click: 1 }, ghoul: { click: 2 } }

  - name: The extra damage comes after a replacement
    rule-set: base
    position:
      monsters:
        Ghoul: { at: B4, victims: 1, damage: 4 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul frenzy D4 close hag
      - [6, 6]
    expect: { hag: { click: 3 } }

  - name: The extra damage can be corrected
    rule-set: base
    rules: { criticals: { damage: 2 } }
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul close hag
      - [6, 6]
    expect: { hag: { click: 5 } }
