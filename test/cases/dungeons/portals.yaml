version: 1
game: dungeons
cases:
  - name: A teleport ends the activation, and jumps next turn
    position:
      figures:
        hero: { seat: 0, at: A1 }
      dungeon: { terrain: [".T#T.T"] }
    play:
      - hero move B1 wake
      - expect: { activated: null }
      - end-turn
      - hero
      - refuse: [move]
      - teleport
      - offer: [D1]
      - F1
    expect: { hero: { at: F1 }, activated: null }
  - name: A vortex turns its tile, and all on it
    position:
      figures:
        hero: { seat: 0, at: B2 }
        ally: { seat: 0, at: A1 }
      dungeon: { terrain: [".%.", ".V.", "..."] }
    play:
      - hero wake end-turn hero clockwise
    expect: { ally: { at: C1 }, terrain: { C2: hindering, B1: clear } }
