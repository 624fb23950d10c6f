version: 1
game: heroclix
cases:
  - name: A figure can be placed, turned and given tokens
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: H4 }
    play:
      - edit: { type: place, figure: hero, at: E5 }
      - edit: { type: click, figure: hero, click: 4 }
      - edit: { type: tokens, figure: hero, tokens: 2 }
    expect: { hero: { at: E5, click: 4, tokens: 2 } }

  - name: A figure can come on from the sideline, and act
    position:
      figures:
        hero: { at: C4 }
        reserve: { sideline: true }
        foe: { seat: 1, at: H4 }
    play:
      - edit: { type: place, figure: reserve, at: G4 }
      - reserve close foe
      - [3, 4]
    expect: { foe: { click: 3 } }

  - name: A figure sent to the sideline scores nothing, and one knocked out does
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: H4 }
        thug: { seat: 1, at: H6 }
        guard: { seat: 1, at: H8, points: 30 }
    play:
      - edit: { type: remove, figure: thug, to: sideline }
      - edit: { type: remove, figure: guard, to: ko }
    expect: { scores: [30, 0] }

  - name: A modifier lasts until the active player's next turn
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: H4 }
    play:
      - edit: { type: modify, figure: foe, value: attack, by: -2 }
      - end-turn
      - expect: { foe: { attack: 8 } }
      - end-turn
    expect: { foe: { attack: 10 } }

  - name: Terrain, walls and objects can be changed
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: H4 }
    play:
      - edit: { type: terrain, at: E1, terrain: water }
      - edit: { type: wall, edge: E2|F2, standing: true }
      - edit: { type: object, at: E3, weight: heavy }
    expect: { terrain: { E1: water }, walls: [E2|F2], objects: [heavy E3] }

  - name: A keyword can be given, and an object taken away
    position:
      objects: [{ weight: light, at: E3 }]
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: H4, keywords: [Guild] }
    play:
      - edit: { type: keyword, figure: hero, keyword: guild, has: true }
      - edit: { type: object, at: E3, weight: null }
    expect: { hero: { keywords: [Guild] }, objects: [] }
