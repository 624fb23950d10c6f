version: 1
game: dungeons
cases:
  - name: A killed Hero's victims score nothing
    position:
      figures:
        hero: { seat: 0, at: A1, victims: 2, clicks: 1 }
        ally: { seat: 0, at: H8, victims: 1 }
        orc: { at: A2 }
      start: spawn
    play:
      - expect: { gold: [150] }
      - orc close hero
      - [3, 4]
    expect: { gold: [50] }
  - name: Off, they still score
    position:
      figures:
        hero: { seat: 0, at: A1, victims: 2, clicks: 1 }
        ally: { seat: 0, at: H8, victims: 1 }
        orc: { at: A2 }
      start: spawn
    rules: { victims-die-with-holder: off }
    play:
      - orc close hero
      - [3, 4]
    expect: { gold: [150] }
  - name: The value is a setting
    position:
      figures:
        hero: { seat: 0, at: A1, victims: 2 }
    rules: { victims-die-with-holder: { value: 20 } }
    expect: { gold: [40] }
