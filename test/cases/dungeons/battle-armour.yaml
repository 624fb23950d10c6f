version: 1
game: dungeons
cases:
  - name: Defence is 2 higher against close attacks and shots
    position:
      figures:
        hero: { seat: 0, at: B2 }
        ally: { seat: 0, at: H2, range: 8 }
        orc: { at: C2, defense: 15 battle-armour }
        rat: { at: H6, defense: 15 battle-armour }
    play:
      - hero close orc
      - [4, 4]
      - ally shoot rat
      - [4, 5]
    expect:
      {
        orc: { click: 0 },
        events: [{ type: attacked }, { type: attacked, targets: [{ defense: 17, hit: true }] }],
      }
