version: 1
game: heroclix
cases:
  - name: There is one action for each full 100 points
    position:
      points: 499
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: H4 }
    expect: { actions-left: 4 }

  - name: There are at least 2
    position:
      points: 100
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: H4 }
    expect: { actions-left: 2 }

  - name: There are at most 10
    position:
      points: 1500
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: H4 }
    expect: { actions-left: 10 }

  - name: With the actions spent, only free ones remain
    position:
      points: 200
      figures:
        one: { at: A1 }
        two: { at: A3 }
        three: { at: A5 }
        sage: { at: A7, powers: [perplex] }
        foe: { seat: 1, at: H4 }
    play:
      - one move B1
      - two move B3
      - refuse: three
      - sage
      - offer: perplex
      - refuse: move

  - name: A figure has one costed action a turn, and takes its token at the end
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4 }
    play:
      - hero close foe
      - expect: { roll: attack, hero: { tokens: 0 } }
      - [3, 4]
      - expect: { hero: { tokens: 1 } }
      - refuse: hero

  - name: A figure with two tokens has free actions only
    position:
      figures:
        hero: { at: C4, powers: [perplex], tokens: 2 }
        foe: { seat: 1, at: D4 }
    play:
      - hero
      - offer: perplex
      - refuse: move close

  - name: Each free action is used once a turn, before or after the costed one
    position:
      figures:
        hero: { at: C4, powers: [perplex, sidestep] }
        foe: { seat: 1, at: L4 }
    play:
      - hero sidestep D4
      - hero move E4
      - hero
      - refuse: sidestep
      - perplex hero raise-attack
      - expect: { hero: { tokens: 1 }, actions-left: 2 }
      - refuse: hero

  - name: One action uses one power
    position:
      figures:
        hero: { at: C4, powers: [exploit-weakness, flurry] }
        foe: { seat: 1, at: D4, powers: [toughness] }
    play: [hero exploit-weakness foe, [3, 4]]
    expect: { prompt: figure, foe: { click: 3 } }

  - name: A power of the waiting player gives no action
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, powers: [poison, outwit, sidestep] }
    play:
      - refuse: foe
      - hero close foe
      - [3, 4]
    expect: { prompt: figure, seat: 0 }
