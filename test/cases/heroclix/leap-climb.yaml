version: 1
game: heroclix
cases:
  - name: It goes up a cliff, and over hindering terrain, outdoor obstacles and enemies
    position:
      map:
        terrain: |
          . % # . . . . .
        elevation: |
          1 1 1 1 1 1 2 2
        walls: [E1|F1]
      figures:
        hero: { at: A1, powers: [leap-climb] }
        foe: { seat: 1, at: D1 }
    play:
      - hero leap-climb
      - refuse: C1 D1
      - H1
    expect: { hero: { at: H1, tokens: 1 } }

  - name: Its plain move does none of that
    position:
      map:
        terrain: |
          . % . .
      figures:
        hero: { at: A1, powers: [leap-climb] }
        foe: { seat: 1, at: D1 }
    play:
      - hero move
      - offer: B1
      - refuse: C1

  - name: Indoor walls stop it
    position:
      map:
        terrain: |
          . . . . .
        walls: [B1|C1]
        indoor: [A1:E1]
      figures:
        hero: { at: A1, powers: [leap-climb] }
        foe: { seat: 1, at: E1 }
    play:
      - hero leap-climb
      - offer: B1
      - refuse: C1

  - name: It breaks away on a 2
    position:
      figures:
        hero: { at: C4, powers: [leap-climb] }
        foe: { seat: 1, at: D4 }
    play: [hero leap-climb A4, [2]]
    expect: { hero: { at: A4 } }

  - name: Its plain move has no bonus to break away
    position:
      figures:
        hero: { at: C4, powers: [leap-climb] }
        foe: { seat: 1, at: D4 }
    play: [hero move A4, [3]]
    expect: { hero: { at: C4 } }

  - name: Its close attacks ignore elevation, but its enemy's do not
    position:
      map:
        terrain: |
          . .
        elevation: |
          1 2
      figures:
        hero: { at: A1, powers: [leap-climb] }
        foe: { seat: 1, at: B1 }
    play:
      - hero close foe
      - [3, 4]
      - expect: { foe: { click: 3 } }
      - end-turn foe
      - refuse: close
