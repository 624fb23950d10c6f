version: 1
game: heroclix
cases:
  - name: Hindering takes away cover
    position:
      map:
        terrain: |
          . . % % %
      figures:
        hero: { at: A1, range: 6, improved-targeting: [hindering] }
        foe: { seat: 1, at: E1 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: Elevated sees over high ground
    position:
      map:
        terrain: |
          . . . . .
        elevation: |
          1 1 2 1 1
      figures:
        hero: { at: A1, range: 6, improved-targeting: [elevated] }
        foe: { seat: 1, at: E1 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: Blocking sees through walls and blocking terrain, one way only
    position:
      map:
        terrain: |
          . # . . .
        walls: [C1|D1]
      figures:
        hero: { at: A1, range: 6, improved-targeting: [blocking] }
        foe: { seat: 1, at: E1, range: 6 }
    play:
      - hero range foe
      - [2, 4]
      - expect: { foe: { click: 3 }, terrain: { B1: blocking } }
      - end-turn foe
      - refuse: range

  - name: Characters sees through figures
    position:
      figures:
        hero: { at: A4, range: 6, improved-targeting: [characters] }
        foe: { seat: 1, at: C4 }
        behind: { seat: 1, at: E4 }
    play:
      - hero range
      - offer: behind

  - name: Destroy Blocking shoots through one piece, and destroys it even on a miss
    position:
      map:
        terrain: |
          . . # . .
      figures:
        hero: { at: A1, range: 6, improved-targeting: [destroy-blocking] }
        foe: { seat: 1, at: E1 }
    play: [hero range foe, [1, 2]]
    expect: { terrain: { C1: hindering }, foe: { click: 1 } }

  - name: Destroy Blocking does not cross two pieces
    position:
      map:
        terrain: |
          . # . . .
        walls: [C1|D1]
      figures:
        hero: { at: A1, range: 6, improved-targeting: [destroy-blocking] }
        foe: { seat: 1, at: E1 }
    play:
      - hero
      - offer: move
      - refuse: range

  - name: Destroy Blocking serves one line of an attack
    position:
      map:
        terrain: |
          . # . .
          # . . .
          . . . .
          . . . .
      figures:
        hero: { at: A1, range: 6, targets: 2, improved-targeting: [destroy-blocking] }
        foe: { seat: 1, at: D1 }
        thug: { seat: 1, at: A4 }
    play:
      - hero range
      - offer: thug
      - foe
    expect: { roll: attack }

  - name: Adjacent shoots anyone while next to an enemy
    position:
      figures:
        hero: { at: C4, range: 6, improved-targeting: [adjacent] }
        foe: { seat: 1, at: D4 }
        far: { seat: 1, at: C8 }
    play:
      - hero range
      - offer: foe far

  - name: Destroy Blocking shoots through a wall
    position:
      map:
        terrain: |
          . . . . .
        walls: [B1|C1]
      figures:
        hero: { at: A1, range: 6, improved-targeting: [destroy-blocking] }
        foe: { seat: 1, at: E1 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 3 }, walls: [], terrain: { B1: hindering, C1: hindering } }
