version: 1
game: horrorclix
cases:
  - name: A close attacker takes 1, even for a killing blow
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, clicks: 2, defense: 16 acid-blood }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { ghoul: { click: 2 } }

  - name: A shooter takes none
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, range: 6 }
        Hag: { seat: 1, at: E4, defense: 16 acid-blood }
    play:
      - ghoul range hag
      - [3, 3]
    expect: { ghoul: { click: 1 } }

  - name: Nor does an attacker that does no damage
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, damage: 0 }
        Hag: { seat: 1, at: E4, defense: 16 acid-blood }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { ghoul: { click: 1 } }
