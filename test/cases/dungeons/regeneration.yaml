version: 1
game: dungeons
cases:
  - name: It heals a d6 less 2, as its whole activation
    position:
      figures:
        hero: { seat: 0, at: A1, defense: 15 regeneration, click: 5 }
    play:
      - hero regeneration
      - [5]
    expect: { hero: { click: 2 }, activated: null }
  - name: A 1 heals nothing
    position:
      figures:
        hero: { seat: 0, at: A1, defense: 15 regeneration, click: 5 }
    play:
      - hero regeneration
      - [1]
    expect: { hero: { click: 5 } }
  - name: Not after moving
    position:
      figures:
        hero: { seat: 0, at: A1, defense: 15 regeneration, click: 5 }
    play:
      - hero move B1
      - refuse: [regeneration]
