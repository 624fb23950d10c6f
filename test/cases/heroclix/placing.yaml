version: 1
game: heroclix
cases:
  - name: A figure that is placed follows no path, and does not break away
    position:
      map:
        terrain: |
          . . % . . . . .
          . . % . . . . .
      figures:
        hero: { at: A2, powers: [telekinesis] }
        pal: { at: E1 }
        foe: { seat: 1, at: F1 }
    play: [hero telekinesis pal B1]
    expect: { pal: { at: B1 } }

  - name: A large base occupies all its squares
    position:
      figures:
        hero: { at: A4, speed: 9 }
        titan: { at: C4, base: [2, 2] }
        foe: { seat: 1, at: L8 }
    play:
      - hero move
      - offer: E4
      - refuse: C4 D4 C5 D5

  - name: A large base is adjacent by any square
    position:
      figures:
        titan: { at: C4, base: [2, 2] }
        foe: { seat: 1, at: E6 }
    play: [titan close foe, [3, 4]]
    expect: { foe: { click: 3 } }

  - name: A large base measures range from any square
    position:
      figures:
        titan: { at: C4, base: [2, 2], range: 4 }
        foe: { seat: 1, at: H5 }
        far: { seat: 1, at: I1 }
    play:
      - titan range
      - offer: foe
      - refuse: far

  - name: A large base draws its line of fire from any square
    position:
      map:
        terrain: |
          . . # # . .
          . . . . . .
      figures:
        titan: { at: A1, base: [2, 2], range: 6 }
        foe: { seat: 1, at: F2 }
    play: [titan range foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: A large base cannot be knocked back
    position:
      figures:
        hero: { at: B4 }
        titan: { seat: 1, at: C4, base: [2, 2] }
    play: [hero close titan, [4, 4]]
    expect: { prompt: figure, titan: { at: C4, click: 3 } }

  - name: A large base does not fit through a narrow gap
    position:
      map:
        terrain: |
          . . . # . . . .
          . . . . . . . .
      figures:
        titan: { at: A1, base: [2, 2] }
        foe: { seat: 1, at: H1 }
    play:
      - titan move
      - offer: B1
      - refuse: C1 E1
