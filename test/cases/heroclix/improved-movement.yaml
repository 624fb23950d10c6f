version: 1
game: heroclix
cases:
  - name: Elevated ignores cliffs
    position:
      map:
        terrain: |
          . . . . . .
        elevation: |
          1 3 1 1 1 1
      figures:
        hero: { at: A1, improved-movement: [elevated] }
        foe: { seat: 1, at: F1 }
    play:
      - hero move
      - offer: B1 C1

  - name: Hindering ignores hindering terrain and water
    position:
      map:
        terrain: |
          % . % . ~ . . . .
      figures:
        hero: { at: A1, improved-movement: [hindering] }
        foe: { seat: 1, at: I1 }
    play:
      - hero move
      - offer: G1

  - name: Water ignores only water
    position:
      map:
        terrain: |
          . ~ . % . . .
      figures:
        hero: { at: A1, improved-movement: [water] }
        foe: { seat: 1, at: G1 }
    play:
      - hero move
      - offer: D1
      - refuse: E1

  - name: Blocking crosses walls and blocking terrain, but cannot end there
    position:
      map:
        terrain: |
          . # . . . . .
        walls: [C1|D1]
        indoor: [A1:G1]
      figures:
        hero: { at: A1, improved-movement: [blocking] }
        foe: { seat: 1, at: G1 }
    play:
      - hero move
      - refuse: B1
      - E1
    expect: { hero: { at: E1 }, terrain: { B1: blocking }, walls: [C1|D1] }

  - name: Outdoor Blocking crosses only what is outdoors
    position:
      map:
        terrain: |
          . # . # . . .
        indoor: [D1:G1]
      figures:
        hero: { at: A1, improved-movement: [outdoor-blocking] }
        foe: { seat: 1, at: G1 }
    play:
      - hero move
      - offer: C1
      - refuse: E1

  - name: Destroy Blocking wrecks what it crosses
    position:
      map:
        terrain: |
          . # . . . . . .
        walls: [D1|E1]
      figures:
        hero: { at: A1, improved-movement: [destroy-blocking] }
        foe: { seat: 1, at: H1 }
    play:
      - hero move
      - refuse: B1
      - F1
    expect: { hero: { at: F1 }, walls: [], terrain: { B1: hindering, D1: hindering, E1: hindering } }

  - name: Move Through passes enemies, after a roll to break away
    position:
      map:
        terrain: |
          . . . . . . .
      figures:
        hero: { at: A1, improved-movement: [move-through] }
        foe: { seat: 1, at: B1 }
        thug: { seat: 1, at: D1 }
    play: [hero move G1, [4]]
    expect: { hero: { at: G1 } }

  - name: Characters does the same with no roll
    position:
      map:
        terrain: |
          . . . . . . .
      figures:
        hero: { at: A1, improved-movement: [characters] }
        foe: { seat: 1, at: B1 }
        thug: { seat: 1, at: D1 }
    play: [hero move G1]
    expect: { hero: { at: G1 } }

  - name: Destroy Blocking wrecks the wall on the way that its player picks
    position:
      map:
        terrain: |
          . . . . . . . .
          . . . . . . . .
          . . . . . . . .
        walls: [B1:B3 east]
      figures:
        hero: { at: A1, improved-movement: [destroy-blocking] }
        foe: { seat: 1, at: H1 }
    play: [hero move via C3 D3]
    expect: { hero: { at: D3 }, terrain: { C3: hindering, C1: clear } }
