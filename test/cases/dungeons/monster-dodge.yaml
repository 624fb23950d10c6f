version: 1
game: dungeons
cases:
  - name: It evades close hits, and not shots
    position:
      figures:
        hero: { seat: 0, at: B2 }
        ally: { seat: 0, at: H1, range: 8 }
        orc: { at: C2, monster: true, defense: 15 dodge }
        rat: { at: H5, monster: true, defense: 15 dodge }
    play:
      - hero close orc
      - [3, 4]
      - [5]
      - ally shoot rat
      - [3, 4]
    expect: { orc: { click: 0 }, rat: { click: 2 } }
