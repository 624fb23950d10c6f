version: 1
game: heroclix
cases:
  - name: It crosses hindering terrain, outdoor obstacles, enemies and cliffs
    position:
      map:
        terrain: |
          % % # . . . . .
        elevation: |
          1 1 1 1 1 1 2 2
        walls: [E1|F1]
      figures:
        hero: { at: A1, symbols: [flight] }
        foe: { seat: 1, at: D1 }
    play:
      - hero move
      - refuse: C1 D1
      - H1
    expect: { hero: { at: H1 } }

  - name: Indoor walls and blocking terrain stop it
    position:
      map:
        terrain: |
          . # . . . . .
        walls: [D1|E1]
        indoor: [A1:G1]
      figures:
        hero: { at: C1, symbols: [flight] }
        foe: { seat: 1, at: G1 }
    play:
      - hero move
      - offer: D1
      - refuse: A1 E1

  - name: It must still break away
    position:
      figures:
        hero: { at: C4, symbols: [flight] }
        foe: { seat: 1, at: D4 }
    play: [hero move A4, [3]]
    expect: { hero: { at: C4 } }

  - name: It carries one friend of its own size who does not fly
    position:
      figures:
        hero: { at: A4, symbols: [flight] }
        pal: { at: A5 }
        scout: { at: A3 }
        flier: { at: B4, symbols: [flight] }
        foe: { seat: 1, at: L8 }
    play:
      - hero move
      - refuse: carry:flier
      - carry:pal
      - refuse: carry:scout I4
      - H4 H5
    expect: { pal: { at: H5 } }
