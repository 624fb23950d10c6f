version: 1
game: heroclix
cases:
  - name: Range is the greater of the columns and the rows between
    position:
      figures:
        hero: { at: A1, range: 3 }
        foe: { seat: 1, at: D4 }
        far: { seat: 1, at: E1 }
    play:
      - hero range
      - offer: foe
      - refuse: far

  - name: A figure on a square that the line crosses blocks it, friend or foe
    position:
      figures:
        hero: { at: A1, range: 6 }
        pal: { at: B2 }
        foe: { seat: 1, at: C2 }
    play:
      - hero
      - refuse: range

  - name: A figure on a square that it does not cross does not
    position:
      figures:
        hero: { at: A1, range: 6 }
        thug: { seat: 1, at: C1 }
        foe: { seat: 1, at: C2 }
        behind: { seat: 1, at: E1 }
    play:
      - hero range
      - offer: foe thug
      - refuse: behind

  - name: A wall blocks it, and so does blocking terrain
    position:
      map:
        terrain: |
          . . . .
          . . . .
          # . . .
          . . . .
        walls: [B1|C1]
      figures:
        hero: { at: A1, range: 6 }
        walled: { seat: 1, at: D1 }
        blocked: { seat: 1, at: A4 }
        open: { seat: 1, at: D4 }
    play:
      - hero range
      - offer: open
      - refuse: walled blocked

  - name: A corner with one clear side is clear
    position:
      map:
        terrain: |
          . . # .
          . . . .
      figures:
        hero: { at: A1, range: 3 }
        foe: { seat: 1, at: D2 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: A corner between blocking and hindering terrain is hindered
    position:
      map:
        terrain: |
          . . # .
          . % . .
      figures:
        hero: { at: A1, range: 3 }
        foe: { seat: 1, at: D2 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 1 }, events: [{ type: attacked, targets: [{ defense: 17 }] }] }

  - name: A corner between two blocking squares is blocked
    position:
      map:
        terrain: |
          . . # .
          . # . .
      figures:
        hero: { at: A1, range: 3 }
        foe: { seat: 1, at: D2 }
    play:
      - hero
      - offer: move
      - refuse: range

  - name: A corner between two figures is blocked
    position:
      figures:
        hero: { at: A1, range: 6 }
        pal: { at: B1 }
        scout: { at: A2 }
        foe: { seat: 1, at: C3 }
    play:
      - hero
      - offer: move
      - refuse: range

  - name: A corner between a figure and high ground is blocked
    position:
      map:
        terrain: |
          . . .
          . . .
          . . .
        elevation: |
          1 2 1
          1 1 1
          1 1 1
      figures:
        hero: { at: A1, range: 6 }
        scout: { at: A2 }
        foe: { seat: 1, at: C3 }
    play:
      - hero
      - offer: move
      - refuse: range

  - name: A line may graze the end of a wall, but not pass through its middle
    position:
      map:
        terrain: |
          . . . . .
          . . . . .
          . . . . .
          . . . . .
          . . . . .
        walls: [B1:B3 east]
      figures:
        hero: { at: A3, range: 6 }
        middle: { seat: 1, at: D2 }
        grazed: { seat: 1, at: D4 }
    play:
      - hero range
      - offer: grazed
      - refuse: middle

  - name: A figure smaller than either end does not block
    position:
      figures:
        hero: { at: A4, range: 6 }
        mite: { at: C4, size: tiny }
        foe: { seat: 1, at: E4 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: A tiny figure blocks a line between two tiny ones
    position:
      figures:
        hero: { at: A4, range: 6, size: tiny }
        mite: { at: C4, size: tiny }
        foe: { seat: 1, at: E4, size: tiny }
    play:
      - hero
      - offer: move
      - refuse: range

  - name: Figures and terrain below both ends are ignored
    position:
      map:
        terrain: |
          . # % . . .
        elevation: |
          2 1 1 1 1 2
        walls: [C1|D1]
      figures:
        hero: { at: A1, range: 6 }
        ogre: { at: E1, size: giant }
        foe: { seat: 1, at: F1 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: Ground above both ends blocks
    position:
      map:
        terrain: |
          . . . . .
        elevation: |
          1 1 2 1 1
      figures:
        hero: { at: A1, range: 6 }
        foe: { seat: 1, at: E1 }
    play:
      - hero
      - offer: move
      - refuse: range

  - name: From a roof, only its edge sees the ground
    position:
      map:
        terrain: |
          . . . . . .
          . . . . . .
        elevation: |
          2 2 1 1 1 1
          2 2 1 1 1 1
      figures:
        edge: { at: B1, range: 6 }
        inner: { at: A2, range: 6 }
        foe: { seat: 1, at: F1 }
    play:
      - edge range foe
      - [2, 4]
      - inner
      - offer: move
      - refuse: range

  - name: From the ground, only the roof's edge is seen
    position:
      map:
        terrain: |
          . . . . . .
          . . . . . .
        elevation: |
          1 1 1 1 2 2
          1 1 1 1 2 2
      figures:
        hero: { at: A1, range: 6 }
        edge: { seat: 1, at: E1 }
        inner: { seat: 1, at: F2 }
    play:
      - hero range
      - offer: edge
      - refuse: inner

  - name: Between levels, standard figures and hindering terrain on the way are ignored
    position:
      map:
        terrain: |
          . . % . .
        elevation: |
          2 1 1 1 1
      figures:
        hero: { at: A1, range: 6 }
        pal: { at: D1 }
        foe: { seat: 1, at: E1 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: Between levels, blocking terrain and giants still block
    position:
      map:
        terrain: |
          . . # . .
          . . . . .
          . . . . .
          . . . . .
          . . . . .
        elevation: |
          2 1 1 1 1
          1 1 1 1 1
          1 1 1 1 1
          1 1 1 1 1
          1 1 1 1 1
      figures:
        hero: { at: A1, range: 6 }
        ogre: { at: A3, size: giant }
        blocked: { seat: 1, at: E1 }
        screened: { seat: 1, at: A5 }
        open: { seat: 1, at: E5 }
    play:
      - hero range
      - offer: open
      - refuse: blocked screened

  - name: Between levels, a colossal blocks too
    position:
      map:
        terrain: |
          . . . . .
        elevation: |
          2 1 1 1 1
      figures:
        hero: { at: A1, range: 6 }
        titan: { at: C1, size: colossal }
        foe: { seat: 1, at: E1 }
    play:
      - hero
      - offer: move
      - refuse: range
