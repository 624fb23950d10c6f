version: 1
game: dungeons
cases:
  - name: Whoever damages it in close combat takes 1
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { at: C2, monster: true, defense: 15 acid-blood }
    play:
      - hero close orc
      - [3, 4]
    expect: { hero: { click: 1 } }
