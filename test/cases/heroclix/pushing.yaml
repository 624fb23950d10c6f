version: 1
game: heroclix
cases:
  - name: A second token deals 1 despite Toughness, and then the figure must rest
    position:
      figures:
        hero: { at: C4, powers: [toughness] }
        foe: { seat: 1, at: L4 }
    play:
      - hero move C5
      - expect: { hero: { tokens: 1, click: 1 } }
      - end-turn end-turn
      - hero move C6
      - expect: { hero: { tokens: 2, click: 2 } }
      - end-turn end-turn
      - refuse: hero
      - end-turn
    expect: { hero: { tokens: 0 } }

  - name: The damage comes after the action, which uses the old click
    position:
      figures:
        hero: { at: C4, tokens: 1, dial: [[8, 10, 16, 3], [8, 5, 16, 1]] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 4 }, hero: { click: 2 } }

  - name: Pushing can knock a figure out, and the enemy scores it
    position:
      figures:
        hero: { at: C4, tokens: 1, clicks: 1 }
        pal: { at: A1 }
        foe: { seat: 1, at: H4 }
    play: [hero move C5]
    expect: { hero: { status: ko }, scores: [0, 50] }

  - name: A third token is never placed
    position:
      figures:
        hero: { at: C4, powers: [incapacitate] }
        foe: { seat: 1, at: D4, tokens: 2 }
    play: [hero incapacitate-close foe, [3, 4]]
    expect: { foe: { tokens: 2, click: 2 } }
