version: 1
game: heroclix
cases:
  - name: Up to four linked markers go within 4 squares
    position:
      figures:
        hero: { at: A4, powers: [barrier] }
        foe: { seat: 1, at: L4 }
    play:
      - hero barrier
      - refuse: F4
      - E3
      - refuse: E5
      - E4 E5 E6
    expect: { prompt: figure, hero: { tokens: 1 }, terrain: { E3: blocking, E6: blocking } }

  - name: The squares are empty and clear
    position:
      map:
        terrain: |
          . % . .
          . ~ . .
      figures:
        hero: { at: A1, powers: [barrier] }
        foe: { seat: 1, at: D2 }
    play:
      - hero barrier
      - offer: C1
      - refuse: A1 B1 B2 D2

  - name: It blocks fire and movement, until its player's next turn
    position:
      map:
        terrain: |
          . . . . .
      figures:
        hero: { at: A1, powers: [barrier] }
        foe: { seat: 1, at: E1, range: 6 }
    play:
      - hero barrier C1 done end-turn foe
      - refuse: range
      - move
      - refuse: C1 B1
      - D1 end-turn
    expect: { terrain: { C1: clear } }

  - name: It can be smashed, and leaves debris
    position:
      map:
        terrain: |
          . . . .
      figures:
        hero: { at: A1, powers: [barrier] }
        foe: { seat: 1, at: D1, damage: 3 }
    play: [hero barrier C1 done end-turn, foe destroy-close C1]
    expect: { terrain: { C1: hindering } }

  - name: It stays when the power is lost
    position:
      figures:
        hero: { at: A4, tokens: 1, dial: [[8, 10, 16 barrier, 2], [8, 10, 16, 2]] }
        foe: { seat: 1, at: L4 }
    play: [hero barrier C4 done]
    expect: { hero: { powers: [] }, terrain: { C4: blocking } }

  - name: It goes when its maker is knocked out, and a friend's stays
    position:
      figures:
        hero: { at: A4, powers: [barrier], clicks: 1 }
        pal: { at: A8, powers: [barrier] }
        foe: { seat: 1, at: B4 }
    play: [hero barrier A2 done, pal barrier C8 done end-turn, foe close hero, [3, 4]]
    expect: { terrain: { A2: clear, C8: blocking } }

  - name: One marker must be in line of fire, and the others need not
    position:
      map:
        terrain: |
          . . . . . .
        walls: [B1|C1]
      figures:
        hero: { at: A1, powers: [barrier] }
        foe: { seat: 1, at: F1 }
    play:
      - hero barrier
      - refuse: C1
      - B1 C1 done
    expect: { terrain: { B1: blocking, C1: blocking } }
