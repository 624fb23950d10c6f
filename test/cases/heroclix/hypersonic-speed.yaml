version: 1
game: heroclix
cases:
  - name: It moves, attacks, breaks away on a 2, and moves on with the speed left
    position:
      figures:
        hero: { at: A4, powers: [hypersonic-speed] }
        foe: { seat: 1, at: E4 }
    play:
      - hero hypersonic-speed D4 close foe
      - [3, 4]
      - refuse: J4
      - I4
      - [2]
    expect: { hero: { at: I4, tokens: 1 }, foe: { click: 3 }, actions-left: 2 }

  - name: Its range is halved, rounding up
    position:
      figures:
        hero: { at: A4, powers: [hypersonic-speed], range: 5 }
        near: { seat: 1, at: E4 }
        far: { seat: 1, at: F1 }
    play:
      - hero hypersonic-speed B4 range
      - refuse: far
      - near
      - [3, 4]
      - skip
    expect: { near: { click: 3 }, hero: { at: B4 } }

  - name: It passes through enemies
    position:
      map:
        terrain: |
          . . . . . .
      figures:
        hero: { at: A1, powers: [hypersonic-speed] }
        foe: { seat: 1, at: C1 }
    play:
      - hero hypersonic-speed
      - offer: F1

  - name: The attack is a plain one
    position:
      figures:
        hero: { at: A4, powers: [hypersonic-speed, flurry, blades-claws-fangs] }
        foe: { seat: 1, at: E4 }
    play:
      - hero hypersonic-speed D4
      - refuse: flurry
      - close foe
      - [3, 4]
      - skip
    expect: { foe: { click: 3 } }

  - name: It carries nobody
    position:
      figures:
        hero: { at: A4, powers: [hypersonic-speed], symbols: [flight] }
        pal: { at: A5 }
        foe: { seat: 1, at: H4 }
    play:
      - hero hypersonic-speed
      - offer: B4
      - refuse: carry:pal

  - name: A second move from hindering terrain has half the speed, less what was spent
    position:
      map:
        terrain: |
          . % . . . . . . .
      figures:
        hero: { at: A1, powers: [hypersonic-speed] }
        foe: { seat: 1, at: I1 }
    play:
      - hero hypersonic-speed B1
      - offer: E1
      - refuse: F1

  - name: Its plain move has the bonus to break away too
    position:
      figures:
        hero: { at: C4, powers: [hypersonic-speed] }
        foe: { seat: 1, at: D4 }
    play: [hero move A4, [2]]
    expect: { hero: { at: A4 } }

  - name: Failing the first break away loses the attack
    position:
      figures:
        hero: { at: C4, powers: [hypersonic-speed] }
        foe: { seat: 1, at: D4 }
    play: [hero hypersonic-speed C5, [1]]
    expect: { prompt: figure, hero: { at: C4 }, foe: { click: 1 } }
