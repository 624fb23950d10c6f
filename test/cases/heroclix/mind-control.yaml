version: 1
game: heroclix
cases:
  - name: The figure hit takes no damage, moves at half speed, attacks its friend, and goes back to its side
    position:
      figures:
        hero: { at: A4, powers: [mind-control] }
        foe: { seat: 1, at: E4, damage: 3 }
        thug: { seat: 1, at: J4 }
    play:
      - hero mind-control-range foe
      - [3, 4]
      - expect: { seat: 0, foe: { side: 0 } }
      - move
      - refuse: J2
      - I4
      - close thug
      - [3, 4]
    expect: { foe: { at: I4, click: 1, tokens: 0, side: 1 }, thug: { click: 4 } }

  - name: It may attack first and move afterwards, with a plain attack only
    position:
      figures:
        hero: { at: C4, powers: [mind-control] }
        foe: { seat: 1, at: D4, powers: [penetrating-psychic-blast, running-shot], range: 6 }
        thug: { seat: 1, at: H4 }
    play:
      - hero mind-control-close foe
      - [3, 4]
      - refuse: penetrating-psychic-blast running-shot
      - range thug
      - [3, 4]
      - refuse: range
      - move D1
    expect: { thug: { click: 3 }, foe: { at: D1 }, actions-left: 2 }

  - name: Its range is at least 4
    position:
      figures:
        hero: { at: A4, powers: [mind-control] }
        near: { seat: 1, at: E4 }
        far: { seat: 1, at: F1 }
    play:
      - hero mind-control-range
      - offer: near
      - refuse: far

  - name: A miss does nothing
    position:
      figures:
        hero: { at: C4, powers: [mind-control] }
        foe: { seat: 1, at: D4 }
    play: [hero mind-control-close foe, [2, 3]]
    expect: { prompt: figure, foe: { side: 1 } }

  - name: A critical hit still deals no damage
    position:
      figures:
        hero: { at: C4, powers: [mind-control] }
        foe: { seat: 1, at: D4 }
    play: [hero mind-control-close foe, [6, 6], skip]
    expect: { foe: { click: 1 } }

  - name: Several figures hit are controlled one after the other
    position:
      figures:
        hero: { at: A4, powers: [mind-control], range: 6, targets: 2 }
        foe: { seat: 1, at: E4 }
        thug: { seat: 1, at: E5 }
    play: [hero mind-control-range foe thug, [3, 4], close thug, [3, 4], skip, close foe, [3, 4], skip]
    expect: { foe: { click: 3 }, thug: { click: 3 } }

  - name: A controlled figure must break away from its own friends, and loses its attack if it fails
    position:
      figures:
        hero: { at: A4, powers: [mind-control] }
        foe: { seat: 1, at: E4 }
        thug: { seat: 1, at: F4 }
    play: [hero mind-control-range foe, [3, 4], move E1, [3]]
    expect: { prompt: figure, foe: { at: E4, side: 1 }, thug: { click: 1 } }

  - name: A controlled figure pays for its own critical miss
    position:
      figures:
        hero: { at: A4, powers: [mind-control] }
        foe: { seat: 1, at: E4 }
        thug: { seat: 1, at: F4 }
    play: [hero mind-control-range foe, [3, 4], close thug, [1, 1], skip]
    expect: { foe: { click: 2 }, hero: { click: 1 } }

  - name: One figure failing to break away does not spare the next
    position:
      figures:
        hero: { at: A4, powers: [mind-control], range: 6, targets: 2 }
        foe: { seat: 1, at: E4 }
        thug: { seat: 1, at: E5 }
    play: [hero mind-control-range foe thug, [3, 4], move E1, [3], close foe, [3, 4], skip]
    expect: { foe: { at: E4, click: 3 }, thug: { click: 1 } }

  - name: A controlled figure that is fooled by Shape Change may still move
    position:
      figures:
        hero: { at: A4, powers: [mind-control] }
        foe: { seat: 1, at: E4 }
        mimic: { seat: 1, at: F4, powers: [shape-change] }
    play: [hero mind-control-range foe, [3, 4], close mimic, [5], move E1, [4]]
    expect: { foe: { at: E1 } }
