version: 1
game: dungeons
cases:
  - name: A Spawn that runs out of dial goes back to the pool
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { at: C2, clicks: 2 }
    play:
      - hero close orc
      - [3, 4]
    expect: { orc: { status: pool } }
  - name: Values follow the dial
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { at: C2, dial: [[8, 9, 15, 3], [7, 8, 14, 2], [6, 7, 13, 1]] }
    play:
      - hero close orc
      - [3, 4]
    expect: { orc: { speed: 6, attack: 7, defense: 13 } }
  - name: An ability in the wrong slot is refused
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 8 toughness }
    refused: Toughness goes in the defense slot
