version: 1
game: heroclix
cases:
  - name: Level changes only at stairs
    position:
      map:
        terrain: |
          . . . . . .
          . . . . . .
          . . . . . .
        elevation: |
          1 1 2 2 2 2
          1 1 2 2 2 2
          1 1 2 2 2 2
        stairs: [[B3, C3]]
      figures:
        hero: { at: B1, speed: 3 }
        foe: { seat: 1, at: F1 }
    play:
      - hero move
      - offer: C3
      - refuse: C1 C2 D3

  - name: A figure cannot step down off a roof either
    position:
      map:
        terrain: |
          . . . . .
        elevation: |
          2 2 1 1 1
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: E1 }
    play:
      - hero move
      - offer: B1
      - refuse: C1

  - name: Figures on different levels are not adjacent
    position:
      map:
        terrain: |
          . . .
        elevation: |
          1 1 2
      figures:
        hero: { at: B1, range: 4 }
        foe: { seat: 1, at: C1 }
    play:
      - hero
      - refuse: close
      - offer: range
      - move A1
    expect: { hero: { at: A1 } }

  - name: Figures on a flight of stairs can strike each other
    position:
      map:
        terrain: |
          . . .
        elevation: |
          1 1 2
        stairs: [[B1, C1]]
      figures:
        hero: { at: B1 }
        foe: { seat: 1, at: C1 }
    play: [hero close foe, [2, 4], end-turn, foe close hero, [2, 4]]
    expect: { foe: { click: 3 }, hero: { click: 3 } }

  - name: They are still not adjacent, so neither need break away
    position:
      map:
        terrain: |
          . . .
        elevation: |
          1 1 2
        stairs: [[B1, C1]]
      figures:
        hero: { at: B1, powers: [poison] }
        foe: { seat: 1, at: C1 }
    play:
      - hero
      - refuse: poison
      - move A1
    expect: { hero: { at: A1 } }

  - name: Figures across a wall or a blocked corner are not adjacent
    position:
      map:
        terrain: |
          . # .
          # . .
          . . .
        walls: [B2|C2]
      figures:
        hero: { at: B2 }
        cornered: { seat: 1, at: A1 }
        walled: { seat: 1, at: C2 }
        open: { seat: 1, at: B3 }
    play:
      - hero close
      - offer: open
      - refuse: cornered walled
