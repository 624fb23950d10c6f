version: 1
game: dungeons
cases:
  - name: An adjacent friend uses its defence
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { at: C2 }
        guard: { at: D2, defense: 17 defend }
    play:
      - hero close orc
      - [4, 4]
    expect: { orc: { click: 0 } }
  - name: Not a lower one
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { at: C2 }
        guard: { at: D2, defense: 12 defend }
    play:
      - hero close orc
      - [3, 3]
    expect: { orc: { click: 0 } }
  - name: Unless it is forced to
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { at: C2 }
        guard: { at: D2, defense: 12 defend }
    rules: { defend: { forced: true } }
    play:
      - hero close orc
      - [2, 2]
    expect: { orc: { click: 2 } }
