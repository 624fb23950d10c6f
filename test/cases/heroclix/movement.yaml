version: 1
game: heroclix
cases:
  - name: A figure moves up to its speed, diagonals costing the same
    position:
      figures:
        hero: { at: D4, speed: 3 }
        foe: { seat: 1, at: L8 }
    play:
      - hero move
      - offer: G4 G7 A1 D1
      - refuse: H4 D8
      - G1
    expect: { hero: { at: G1, tokens: 1 } }

  - name: It passes through a friend, and cannot end on one
    position:
      map:
        terrain: |
          . . . . . .
      figures:
        hero: { at: A1 }
        pal: { at: B1 }
        foe: { seat: 1, at: F1 }
    play:
      - hero move
      - offer: C1
      - refuse: B1

  - name: It stops on coming next to an enemy
    position:
      map:
        terrain: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
      figures:
        hero: { at: A2 }
        foe: { seat: 1, at: D2 }
    play:
      - hero move
      - offer: C1 C2 C3
      - refuse: D1 D2 D3 E2

  - name: It may go round an enemy at a distance
    position:
      figures:
        hero: { at: A4 }
        foe: { seat: 1, at: D4 }
    play: [hero move F4]
    expect: { hero: { at: F4 } }

  - name: It need not stop beside the enemy that it broke away from, but cannot cross it
    position:
      map:
        terrain: |
          . . . . . . .
          . . . . . . .
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: B1 }
        thug: { seat: 1, at: F1 }
    play:
      - hero move
      - offer: E2
      - refuse: B1 F2 G1
      - D1
      - [4]
    expect: { hero: { at: D1 } }

  - name: An enemy blocks a passage even after a break away
    position:
      map:
        terrain: |
          . . . .
      figures:
        hero: { at: B1 }
        foe: { seat: 1, at: C1 }
    play:
      - hero move
      - offer: A1
      - refuse: D1

  - name: An enemy behind a wall does not stop it
    position:
      map:
        terrain: |
          . . . . .
          . . . . .
        walls: [A1:E1 south]
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: C2 }
    play: [hero move E1]
    expect: { hero: { at: E1 } }

  - name: A move of no squares is still a move
    position:
      figures:
        hero: { at: C4, powers: [poison] }
        foe: { seat: 1, at: D4 }
    play:
      - hero move C4
      - [4]
      - expect: { hero: { tokens: 1 } }
      - refuse: hero
