version: 1
game: heroclix
cases:
  - name: On a 4 it takes 2 off the damage
    position:
      figures:
        hero: { at: C4, damage: 5 }
        foe: { seat: 1, at: D4, powers: [impervious] }
    play: [hero close foe, [3, 4], [4]]
    expect: { foe: { click: 4 } }

  - name: On a 5 it takes nothing
    position:
      figures:
        hero: { at: C4, damage: 5 }
        foe: { seat: 1, at: D4, powers: [impervious] }
    play: [hero close foe, [3, 4], [5]]
    expect: { foe: { click: 1 } }

  - name: It rolls against a critical hit too
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, powers: [impervious] }
    play: [hero close foe, [6, 6], [6]]
    expect: { prompt: figure, foe: { click: 1 } }

  - name: It reduces damage that is no attack, without a roll
    position:
      map:
        terrain: |
          . . .
        elevation: |
          2 2 1
      figures:
        hero: { at: A1, powers: [force-blast] }
        foe: { seat: 1, at: B1, powers: [impervious] }
    play: [hero force-blast foe, [1]]
    expect: { prompt: figure, foe: { at: C1, click: 1 } }
