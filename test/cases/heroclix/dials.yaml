version: 1
game: heroclix
cases:
  - name: Each damage turns the dial one click, to new values and powers
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, dial: [[8 charge, 10, 16, 3], [7, 9, 16, 2], [6, 8 poison, 15, 1]] }
    play:
      - expect: { foe: { powers: [charge] } }
      - hero close foe
      - [3, 4]
    expect: { foe: { click: 3, speed: 6, attack: 8, defense: 15, damage: 1, powers: [poison] } }

  - name: A figure on its last click is still standing
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, clicks: 3 }
    play: [hero close foe, [3, 4]]
    expect: { foe: { status: on-map, click: 3 } }

  - name: Past its last click it is knocked out, and leaves the map
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, clicks: 2 }
        thug: { seat: 1, at: H4 }
    play: [hero close foe, [3, 4]]
    expect: { foe: { status: ko, at: null }, scores: [50, 0] }

  - name: Healing stops at the first click
    position:
      figures:
        hero: { at: C4, powers: [regeneration], click: 2 }
        foe: { seat: 1, at: H4 }
    play: [hero regeneration, [6]]
    expect: { hero: { click: 1 } }

  - name: A standard power belongs in its own slot
    position:
      figures:
        hero: { at: C4, dial: [[8 toughness, 10, 16, 2]] }
        foe: { seat: 1, at: H4 }
    refused: Toughness goes in the defense slot
