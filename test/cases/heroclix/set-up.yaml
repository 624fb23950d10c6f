version: 1
game: heroclix
cases:
  - name: A tie is rolled again, and the winner may go second
    position:
      start: set-up
      figures:
        hero: {}
        foe: { seat: 1 }
    play:
      - [3, 4]
      - [2, 5]
      - [1, 2]
      - [1, 3]
      - expect: { prompt: turn-order, seat: 1 }
      - second
    expect: { first: 0, prompt: starting-area, seat: 1 }

  - name: The second player picks an area, and the first deploys first, opposite
    position:
      start: set-up
      first: 0
      figures:
        hero: {}
        foe: { seat: 1 }
    play:
      - expect: { seat: 1 }
      - A1:B8
      - expect: { prompt: deploy, seat: 0 }
      - refuse: A1 F4
      - K4
      - refuse: L4
      - B4
    expect: { hero: { at: K4 }, foe: { at: B4 }, prompt: figure, seat: 0, round: 1 }

  - name: Players take turns placing objects on clear squares outside the starting areas
    position:
      start: set-up
      first: 0
      objects-each: 2
      map:
        terrain: |
          . . % # . . .
          . . ~ . . . .
        starts: [A1:A2, G1:G2]
      figures:
        hero: {}
        foe: { seat: 1 }
    play:
      - A1:A2
      - expect: { prompt: object, seat: 0 }
      - heavy
      - refuse: A1 G1 C1 C2 D1
      - D2
      - expect: { seat: 1 }
      - light
      - refuse: D2
      - E1
      - expect: { seat: 0 }
      - light E2
      - expect: { seat: 1 }
      - light F1
    expect: { prompt: deploy, objects: [heavy D2, light E1, light E2, light F1] }

  - name: A player may place fewer objects
    position:
      start: set-up
      first: 0
      objects-each: 3
      figures:
        hero: {}
        foe: { seat: 1 }
    play:
      - A1:B8 done
      - expect: { seat: 1 }
      - light E1
      - expect: { seat: 1 }
      - done
    expect: { prompt: deploy, objects: [light E1] }

  - name: The winner may go first
    position:
      start: set-up
      figures:
        hero: {}
        foe: { seat: 1 }
    play: [[1, 2], [1, 3], first]
    expect: { first: 1, prompt: starting-area, seat: 0 }

  - name: The largest base deploys first, and whoever finds no room goes next to the area
    position:
      start: set-up
      first: 0
      map:
        terrain: |
          . . . . . . . .
          . . . . . . . .
        starts: [A1:B2, G1:H2]
      figures:
        hero: {}
        titan: { base: [2, 2] }
        foe: { seat: 1 }
    play:
      - G1:H2 A1
      - offer: C1 C2
      - refuse: D1
      - C2 H1
    expect: { titan: { at: A1 }, hero: { at: C2 } }
