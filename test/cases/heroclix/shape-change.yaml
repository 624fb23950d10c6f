version: 1
game: heroclix
cases:
  - name: On a 5 the attacker picks another target
    position:
      figures:
        hero: { at: C4 }
        mimic: { seat: 1, at: D4, powers: [shape-change] }
        thug: { seat: 1, at: D5 }
    play:
      - hero close mimic
      - [5]
      - refuse: mimic
      - thug
      - [3, 4]
    expect: { mimic: { click: 1 }, thug: { click: 3 } }

  - name: On a 4 the attack goes ahead
    position:
      figures:
        hero: { at: C4 }
        mimic: { seat: 1, at: D4, powers: [shape-change] }
    play: [hero close mimic, [4], [3, 4]]
    expect: { mimic: { click: 3 } }

  - name: With no other target, the action is spent
    position:
      figures:
        hero: { at: C4 }
        mimic: { seat: 1, at: D4, powers: [shape-change] }
    play: [hero close mimic, [6]]
    expect: { prompt: figure, hero: { tokens: 1 }, actions-left: 2 }

  - name: It bars that attacker for the turn, and no other
    position:
      figures:
        hero: { at: C4, powers: [flurry] }
        pal: { at: C5 }
        mimic: { seat: 1, at: D4, powers: [shape-change] }
    play:
      - hero flurry mimic
      - [5]
      - expect: { prompt: figure }
      - pal close mimic
      - [1]
      - [3, 4]
      - end-turn end-turn hero
      - offer: close

  - name: It takes the figure out of a Quake
    position:
      figures:
        hero: { at: C4, powers: [quake], damage: 3 }
        mimic: { seat: 1, at: D4, powers: [shape-change] }
        thug: { seat: 1, at: C5 }
    play: [hero quake, [5], [3, 4], leave]
    expect: { mimic: { click: 1 }, thug: { click: 4 } }

  - name: It is not rolled against Outwit
    position:
      figures:
        hero: { at: A4, powers: [outwit] }
        mimic: { seat: 1, at: D4, powers: [shape-change] }
    play: [hero outwit mimic shape-change]
    expect: { mimic: { powers: [] } }

  - name: The attacker need not pick again
    position:
      figures:
        hero: { at: C4 }
        mimic: { seat: 1, at: D4, powers: [shape-change] }
        thug: { seat: 1, at: D5 }
    play: [hero close mimic, [5], done]
    expect: { prompt: figure, thug: { click: 1 }, hero: { tokens: 1 } }

  - name: It bars that attacker's Outwit and Perplex too, and nobody else's
    position:
      figures:
        hero: { at: C4, powers: [outwit, perplex] }
        pal: { at: D6, powers: [outwit] }
        mimic: { seat: 1, at: D4, powers: [shape-change] }
    play:
      - hero close mimic
      - [5]
      - hero
      - refuse: outwit
      - perplex
      - refuse: mimic
      - hero raise-defense
      - pal outwit mimic shape-change
    expect: { mimic: { powers: [] } }
