version: 1
game: heroclix
cases:
  - name: Its close attacks knock back without doubles
    position:
      figures:
        hero: { at: C4, powers: [super-strength] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [3, 4], push]
    expect: { foe: { at: F4 } }

  - name: Its range attacks do not
    position:
      figures:
        hero: { at: A4, powers: [super-strength], range: 6 }
        foe: { seat: 1, at: D4 }
    play: [hero range foe, [3, 4]]
    expect: { prompt: figure, foe: { at: D4 } }

  - name: It lifts a heavy object
    position:
      objects: [{ weight: heavy, at: D4 }]
      figures:
        hero: { at: C4, powers: [super-strength] }
        foe: { seat: 1, at: L4 }
    play: [hero move pick-up:heavy-object-1 E4]
    expect: { hero: { holding: heavy }, objects: [] }
