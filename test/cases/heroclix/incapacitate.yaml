version: 1
game: heroclix
cases:
  - name: The figure hit takes a token and no damage
    position:
      figures:
        hero: { at: C4, powers: [incapacitate] }
        foe: { seat: 1, at: D4 }
    play: [hero incapacitate-close foe, [3, 4]]
    expect: { foe: { tokens: 1, click: 1 } }

  - name: At range, each figure hit takes one
    position:
      figures:
        hero: { at: A4, powers: [incapacitate], range: 6, targets: 2 }
        foe: { seat: 1, at: E3 }
        thug: { seat: 1, at: E5 }
    play: [hero incapacitate-range foe thug, [3, 4]]
    expect: { foe: { tokens: 1 }, thug: { tokens: 1 } }

  - name: A second token pushes, and deals nothing more
    position:
      figures:
        hero: { at: C4, powers: [incapacitate] }
        foe: { seat: 1, at: D4, tokens: 1 }
    play: [hero incapacitate-close foe, [3, 4]]
    expect: { foe: { tokens: 2, click: 2 } }

  - name: A figure with two tokens is dealt 1 penetrating damage
    position:
      figures:
        hero: { at: C4, powers: [incapacitate] }
        foe: { seat: 1, at: D4, powers: [invulnerability, willpower], tokens: 2 }
    play: [hero incapacitate-close foe, [3, 4]]
    expect: { foe: { tokens: 2, click: 2 } }

  - name: A critical hit adds no damage
    position:
      figures:
        hero: { at: C4, powers: [incapacitate] }
        foe: { seat: 1, at: D4 }
    play: [hero incapacitate-close foe, [6, 6]]
    expect: { prompt: figure, foe: { tokens: 1, click: 1 } }

  - name: The token clears if the figure rests in its own turn
    position:
      figures:
        hero: { at: C4, powers: [incapacitate] }
        foe: { seat: 1, at: D4 }
    play:
      - hero incapacitate-close foe
      - [3, 4]
      - end-turn
      - expect: { foe: { tokens: 1 } }
      - end-turn
    expect: { foe: { tokens: 0 } }
