version: 1
game: heroclix
cases:
  - name: Those who gained no token lose all of theirs
    position:
      figures:
        rested: { at: A1, tokens: 1 }
        spent: { at: A3, tokens: 2 }
        runner: { at: A5 }
        foe: { seat: 1, at: H4 }
    play: [runner move B5 end-turn]
    expect: { rested: { tokens: 0 }, spent: { tokens: 0 }, runner: { tokens: 1 } }

  - name: A free action does not keep a figure from clearing
    position:
      figures:
        hero: { at: C4, powers: [sidestep], tokens: 1 }
        foe: { seat: 1, at: H4 }
    play: [hero sidestep D4 end-turn]
    expect: { hero: { tokens: 0 } }

  - name: Nor does being carried
    position:
      figures:
        flier: { at: C4, symbols: [flight] }
        pal: { at: C5, tokens: 2 }
        foe: { seat: 1, at: L4 }
    play: [flier move carry:pal E4 E5 end-turn]
    expect: { pal: { tokens: 0 } }
