version: 1
game: heroclix
cases:
  - name: It passes indoor walls, blocking and hindering terrain, cliffs and enemies
    position:
      map:
        terrain: |
          . % # . . . . .
        elevation: |
          1 1 1 1 1 1 2 2
        walls: [E1|F1]
        indoor: [A1:H1]
      figures:
        hero: { at: A1, powers: [phasing-teleport] }
        foe: { seat: 1, at: D1 }
    play:
      - hero phasing-teleport
      - refuse: C1 D1
      - H1
    expect: { hero: { at: H1, tokens: 1 } }

  - name: It breaks away without a roll
    position:
      figures:
        hero: { at: C4, powers: [phasing-teleport] }
        foe: { seat: 1, at: D4 }
    play: [hero phasing-teleport H4]
    expect: { hero: { at: H4 } }

  - name: Hindering terrain does not halve its speed
    position:
      map:
        terrain: |
          % . . . . . .
      figures:
        hero: { at: A1, powers: [phasing-teleport], speed: 4 }
        foe: { seat: 1, at: G1 }
    play:
      - hero phasing-teleport
      - offer: E1
      - refuse: F1
