version: 1
game: horrorclix
cases:
  - name: Attack 9 hits defense 16 on 3 and 4
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 9, damage: 3 }
        Hag: { seat: 1, at: E4, defense: 16 unstoppable }
    play:
      - ghoul close hag
      - [3, 4]
    expect: { hag: { click: 3 } }

  - name: It misses on 2 and 4
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 9, damage: 3 }
        Hag: { seat: 1, at: E4, defense: 16 unstoppable }
    play:
      - ghoul close hag
      - [2, 4]
    expect: { hag: { click: 1 } }

  - name: Range counts a diagonal as 1
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A1, range: 4 }
        Hag: { seat: 1, at: E5 }
        Imp: { at: F1, seat: 1 }
    play:
      - ghoul range
      - offer: [hag]
      - refuse: [imp]

  - name: There is no shooting beside an opponent
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, range: 6 }
        Hag: { seat: 1, at: E4 }
        Imp: { at: D8, seat: 1 }
    play:
      - ghoul
      - refuse: [range]
      - offer: [close]

  - name: Friends and victims are not targets
    rule-set: base
    position:
      victims: [D5]
      monsters:
        Ghoul: { at: D4, range: 3 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: E4 }
    play:
      - ghoul
      - refuse: [close, range]

  - name: Two bolts roll once, and share the damage
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, range: 6, targets: 2, damage: 3 }
        Hag: { seat: 1, at: E4 }
        Imp: { at: E7, seat: 1 }
    play:
      - ghoul range hag imp
      - [3, 3]
      - "1"
    expect: { hag: { click: 2 }, imp: { click: 3 } }

  - name: All of it goes to the only one hit
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, range: 6, targets: 2, damage: 3 }
        Hag: { seat: 1, at: E4 }
        Imp: { at: E7, seat: 1, defense: 17 }
    play:
      - ghoul range hag imp
      - [3, 3]
    expect: { hag: { click: 4 }, imp: { click: 1 } }
