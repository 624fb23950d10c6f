version: 1
game: heroclix
cases:
  - name: Reaching the defense hits
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [2, 4]]
    expect: { foe: { click: 3 }, hero: { tokens: 1 } }

  - name: One short misses
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [2, 3]]
    expect: { foe: { click: 1 }, hero: { tokens: 1 } }

  - name: A close attack has one adjacent enemy as its target, whatever the bolts
    position:
      figures:
        hero: { at: C4, targets: 2 }
        pal: { at: B4 }
        foe: { seat: 1, at: D4 }
        thug: { seat: 1, at: D5 }
        far: { seat: 1, at: C6 }
    play:
      - hero close
      - offer: thug
      - refuse: far pal
      - foe
    expect: { roll: attack }

  - name: A close attack needs no line of fire
    position:
      figures:
        hero: { at: C4 }
        pal: { at: D4 }
        scout: { at: C5 }
        foe: { seat: 1, at: D5 }
    play: [hero close foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: A range attack needs an enemy in range
    position:
      figures:
        hero: { at: A4, range: 4 }
        pal: { at: A6 }
        foe: { seat: 1, at: E8 }
        far: { seat: 1, at: F1 }
    play:
      - hero range
      - offer: foe
      - refuse: far pal

  - name: There is no range attack while next to an enemy
    position:
      figures:
        hero: { at: C4, range: 6 }
        foe: { seat: 1, at: D4 }
        far: { seat: 1, at: C8 }
    play:
      - hero
      - offer: close
      - refuse: range

  - name: An enemy next to a friend can be shot
    position:
      figures:
        hero: { at: A4, range: 6 }
        pal: { at: E5 }
        foe: { seat: 1, at: E4 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: One roll serves two bolts, and the damage is shared
    # 17 hits both. The share of 3 is reduced to 2.
    position:
      figures:
        hero: { at: A4, range: 6, targets: 2, damage: 4 }
        foe: { seat: 1, at: E3, powers: [toughness] }
        thug: { seat: 1, at: E5, defense: 17 }
    play:
      - hero range foe thug
      - [3, 4]
      - refuse: 5
      - 3
    expect: { foe: { click: 3 }, thug: { click: 2 } }

  - name: A share may be 0
    position:
      figures:
        hero: { at: A4, range: 6, targets: 2 }
        foe: { seat: 1, at: E3 }
        thug: { seat: 1, at: E5 }
    play: [hero range foe thug, [3, 4], 0]
    expect: { foe: { click: 1 }, thug: { click: 3 } }

  - name: If only one is hit, it takes it all
    position:
      figures:
        hero: { at: A4, range: 6, targets: 2, damage: 3 }
        foe: { seat: 1, at: E3, defense: 18 }
        thug: { seat: 1, at: E5 }
    play: [hero range foe thug, [3, 4]]
    expect: { foe: { click: 1 }, thug: { click: 4 } }

  - name: A bolt may go unused, and none is aimed at the same target twice
    position:
      figures:
        hero: { at: A4, range: 6, targets: 2 }
        foe: { seat: 1, at: E3 }
        thug: { seat: 1, at: E5 }
    play:
      - hero range foe
      - refuse: foe
      - done
      - [3, 4]
    expect: { foe: { click: 3 }, thug: { click: 1 } }

  - name: The steps come in order
    position:
      figures:
        hero: { at: C4, tokens: 1 }
        boss:
          seat: 1
          at: D4
          powers: [shape-change, probability-control, super-senses, mastermind]
          points: 100
        thug: { seat: 1, at: E4 }
    play:
      - hero close boss
      - expect: { roll: shape-change }
      - [1]
      - expect: { roll: attack }
      - [4, 4]
      - expect: { prompt: reroll }
      - keep
      - expect: { roll: super-senses }
      - [1]
      - expect: { prompt: mastermind }
      - thug
      - expect: { prompt: knock-back, thug: { click: 3 }, hero: { click: 1 } }
      - push
    expect: { thug: { at: G4 }, hero: { click: 2 } }
