version: 1
game: dungeons
cases:
  - name: It cannot be shot, but can be struck
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8 }
        orc: { at: D1, defense: 15 limited-invisibility }
    play:
      - hero
      - refuse: [shoot]
      - move C1
      - offer: [close]
  - name: It converts only adjacent tokens
    position:
      figures:
        hero: { seat: 0, at: A1, defense: 15 limited-invisibility }
        orc: {}
      tokens: [{ at: E1, colour: blue }]
    play:
      - hero move C1
      - expect: { tokens: [E1] }
      - move D1
      - [1, 2]
    expect: { tokens: [] }
