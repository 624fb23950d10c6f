version: 1
game: horrorclix
cases:
  - name: Damage turns the dial, and the new click shows
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, dial: [[8, 10, 16, 2], [7, 9, 15, 2], [6, 8, 14, 1]] }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { hag: { click: 3, speed: 6, defense: 14 } }

  - name: Reaching the skulls kills, and the monster leaves the map
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, clicks: 2 }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { hag: { status: dead, at: null } }

  - name: A red line is where it starts, and where healing stops
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, start: 3, click: 4, speed: 8 regenerate }
        Hag: { seat: 1, at: L5, start: 2 }
    play:
      - ghoul regenerate
      - [6]
    expect: { ghoul: { click: 3 }, hag: { click: 2 } }

  - name: A red line off the dial is refused
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, start: 7 }
        Hag: { seat: 1, at: L5 }
    refused: no click 7
