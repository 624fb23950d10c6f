version: 1
game: heroclix
cases:
  - name: A leader adds one to its own player's action total
    position:
      figures:
        chief: { at: C4, powers: [leadership] }
        foe: { seat: 1, at: H4 }
    play:
      - expect: { actions-left: 4 }
      - end-turn
    expect: { actions-left: 3 }

  - name: Several leaders add only one, whether the power is standard or special
    position:
      figures:
        chief: { at: C4, powers: [leadership] }
        deputy: { at: C6, special-powers: [{ name: Command, powers: [leadership] }], damage: 2 command }
        foe: { seat: 1, at: H4 }
    expect: { actions-left: 4, deputy: { powers: [leadership] } }

  - name: The extra action goes when the power does
    # The leader pushes off its Leadership with the third action.
    position:
      figures:
        one: { at: A1 }
        two: { at: A3 }
        chief: { at: A5, tokens: 1, dial: [[8, 10, 16, 2 leadership], [8, 10, 16, 2]] }
        four: { at: A7 }
        foe: { seat: 1, at: H4 }
    play:
      - one move B1
      - two move B3
      - expect: { actions-left: 2 }
      - chief move B5
      - expect: { actions-left: 0 }
      - refuse: four

  - name: On a 5, a cheaper adjacent friend loses one token
    position:
      start: turn-start
      figures:
        chief: { at: C4, powers: [leadership], points: 100 }
        pal: { at: C5, tokens: 2 }
        foe: { seat: 1, at: H4 }
    play: [[5], pal]
    expect: { pal: { tokens: 1 }, actions-left: 4 }

  - name: On a 4, nobody does
    position:
      start: turn-start
      figures:
        chief: { at: C4, powers: [leadership], points: 100 }
        pal: { at: C5, tokens: 2 }
        foe: { seat: 1, at: H4 }
    play: [[4]]
    expect: { pal: { tokens: 2 }, actions-left: 4 }

  - name: The friend is adjacent, and is cheaper or shares a keyword
    position:
      start: turn-start
      figures:
        chief: { at: C4, powers: [leadership], tokens: 1, generic-keywords: [Soldier] }
        kin: { at: C5, tokens: 1, points: 100, generic-keywords: [Soldier] }
        junior: { at: C3, tokens: 1, points: 49 }
        equal: { at: B4, tokens: 1 }
        distant: { at: A1, tokens: 1, points: 10 }
        foe: { seat: 1, at: D4, tokens: 1, points: 10 }
    play:
      - [6]
      - offer: junior
      - refuse: equal distant foe chief
      - kin
    expect: { kin: { tokens: 0 }, junior: { tokens: 1 } }

  - name: Each leader rolls
    position:
      start: turn-start
      figures:
        chief: { at: C4, powers: [leadership], points: 100 }
        deputy: { at: C6, powers: [leadership], points: 100 }
        pal: { at: C5, tokens: 2 }
        foe: { seat: 1, at: H4 }
    play: [[5], pal, [6], pal]
    expect: { pal: { tokens: 0 }, actions-left: 4 }

  - name: A leader does not roll in the enemy's turn
    position:
      start: turn-start
      active: 1
      figures:
        chief: { at: C4, powers: [leadership], points: 100 }
        pal: { at: C5, tokens: 1 }
        foe: { seat: 1, at: H4 }
    expect: { prompt: figure, seat: 1, pal: { tokens: 1 } }

  - name: In 2014 there is no standing bonus
    rule-set: keywords-2014
    position:
      start: turn-start
      figures:
        chief: { at: C4, powers: [leadership] }
        foe: { seat: 1, at: H4 }
    play: [[4]]
    expect: { actions-left: 3 }

  - name: In 2014 each leader's 5 or 6 adds an action, for that turn only
    rule-set: keywords-2014
    position:
      start: turn-start
      figures:
        chief: { at: C4, powers: [leadership] }
        deputy: { at: C6, powers: [leadership] }
        foe: { seat: 1, at: H4 }
    play:
      - [5]
      - [6]
      - expect: { actions-left: 5 }
      - end-turn
      - expect: { actions-left: 3 }
      - end-turn
      - [1]
      - [2]
    expect: { actions-left: 3 }

  - name: In 2014 only a cheaper friend loses a token
    rule-set: keywords-2014
    position:
      start: turn-start
      figures:
        chief: { at: C4, powers: [leadership], keywords: [Watch] }
        kin: { at: C5, tokens: 1, keywords: [Watch] }
        junior: { at: C3, tokens: 1, points: 49 }
        foe: { seat: 1, at: H4 }
    play:
      - [5]
      - refuse: kin
      - junior
    expect: { junior: { tokens: 0 }, kin: { tokens: 1 }, actions-left: 4 }

  - name: With nobody to relieve, there is nothing to roll for
    position:
      start: turn-start
      figures:
        chief: { at: C4, powers: [leadership], points: 100 }
        pal: { at: C5 }
        foe: { seat: 1, at: H4 }
    expect: { prompt: figure, actions-left: 4 }

  - name: A banned Leadership adds no action, and rolls nothing
    rules: { leadership: off }
    position:
      start: turn-start
      figures:
        chief: { at: C4, powers: [leadership], points: 100 }
        pal: { at: C5, tokens: 1 }
        foe: { seat: 1, at: H4 }
    expect: { prompt: figure, actions-left: 3, pal: { tokens: 1 } }
