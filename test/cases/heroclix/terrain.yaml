version: 1
game: heroclix
cases:
  - name: Entering hindering terrain ends a move
    position:
      map:
        terrain: |
          . . % % . . .
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: G1 }
    play:
      - hero move
      - offer: C1
      - refuse: D1

  - name: Starting in it halves speed, and more of it does not stop the move
    position:
      map:
        terrain: |
          % % % . . . . . .
      figures:
        hero: { at: A1, speed: 7 }
        foe: { seat: 1, at: I1 }
    play:
      - hero move
      - offer: E1
      - refuse: F1

  - name: Leaving it and entering again does
    position:
      map:
        terrain: |
          % . % . . . .
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: G1 }
    play:
      - hero move
      - offer: C1
      - refuse: D1

  - name: Entering water ends a move
    position:
      map:
        terrain: |
          . . ~ ~ . . .
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: G1 }
    play:
      - hero move
      - offer: C1
      - refuse: D1

  - name: Starting in water halves speed
    position:
      map:
        terrain: |
          ~ . . . . . . . .
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: I1 }
    play:
      - hero move
      - offer: E1
      - refuse: F1

  - name: Blocking terrain and walls cannot be crossed
    position:
      map:
        terrain: |
          . # . . . . .
        walls: [D1|E1]
      figures:
        hero: { at: C1 }
        foe: { seat: 1, at: G1 }
    play:
      - hero move
      - offer: D1
      - refuse: B1 A1 E1

  - name: A diagonal step goes by the better side of the corner
    position:
      map:
        terrain: |
          . # . . .
          . . . . .
          . . . . .
      figures:
        hero: { at: A1, speed: 2 }
        foe: { seat: 1, at: E1 }
    play:
      - hero move
      - offer: C3

  - name: A corner between two blocking squares is closed
    position:
      map:
        terrain: |
          . # . . .
          # . . . .
          . . . . .
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: E1 }
    play:
      - hero move
      - offer: A1
      - refuse: B2

  - name: A corner between blocking terrain and a wall is closed
    position:
      map:
        terrain: |
          . # . . .
          . . . . .
          . . . . .
        walls: [A2|B2]
      figures:
        hero: { at: A1, speed: 1 }
        foe: { seat: 1, at: E1 }
    play:
      - hero move
      - offer: A2
      - refuse: B2

  - name: A step can go round the end of a wall
    position:
      map:
        terrain: |
          . . . . .
          . . . . .
          . . . . .
        walls: [A1|B1]
      figures:
        hero: { at: A1, speed: 1 }
        foe: { seat: 1, at: E1 }
    play:
      - hero move
      - offer: B2
      - refuse: B1

  - name: A hindered corner ends the move just past it
    position:
      map:
        terrain: |
          . % . . .
          # . . . .
          . . . . .
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: E1 }
    play:
      - hero move
      - offer: B2
      - refuse: C3 C2

  - name: Only the top marker counts, so two clouds give -1
    position:
      figures:
        hero: { at: A4, powers: [smoke-cloud] }
        pal: { at: A5, powers: [smoke-cloud] }
        foe: { seat: 1, at: D4 }
    play: [hero smoke-cloud D4 done, pal smoke-cloud D4 done]
    expect: { foe: { attack: 9 } }

  - name: A figure's own side's smoke covers the enemy's
    position:
      figures:
        hero: { at: A4, powers: [smoke-cloud] }
        foe: { seat: 1, at: D4, powers: [smoke-cloud] }
    play:
      - hero smoke-cloud D4 done end-turn
      - expect: { foe: { attack: 9 } }
      - foe smoke-cloud D4 done
    expect: { foe: { attack: 10 } }

  - name: A hindered corner does not stop a figure that starts in hindering terrain
    position:
      map:
        terrain: |
          % % . . . . .
          % . . . . . .
          . . . . . . .
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: G1 }
    play: [hero move C3]
    expect: { hero: { at: C3 } }
