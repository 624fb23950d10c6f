version: 1
game: heroclix
cases:
  - name: A force may cost the whole build total
    position:
      start: set-up
      figures:
        hero: { points: 300 }
        foe: { seat: 1 }
    expect: { roll: first-player }

  - name: A force may not cost more
    position:
      start: set-up
      figures:
        hero: { points: 200 }
        pal: { points: 101 }
        foe: { seat: 1 }
    refused: costs 301 points, over the build total of 300

  - name: A force has one Prime at most, its sideline included
    position:
      start: set-up
      figures:
        hero: { prime: true }
        reserve: { prime: true, sideline: true }
        foe: { seat: 1 }
    refused: only one Prime

  - name: A force is more than bystanders
    position:
      start: set-up
      figures:
        clerk: { bystander: true }
        foe: { seat: 1 }
    refused: needs a character that is not a bystander

  - name: Any damage taken knocks out a bystander
    position:
      figures:
        hero: { at: C4, damage: 1 }
        clerk: { seat: 1, at: D4, bystander: true, points: 5 }
        foe: { seat: 1, at: H4 }
    play: [hero close clerk, [3, 4]]
    expect: { clerk: { status: ko }, scores: [5, 0] }

  - name: The sideline is free, and stays off the map
    position:
      start: set-up
      points: 100
      first: 0
      figures:
        hero: { at: C4, points: 100 }
        one: { sideline: true }
        two: { sideline: true }
        three: { sideline: true }
        foe: { seat: 1, at: H4 }
    expect: { prompt: figure, one: { status: sideline }, three: { at: null } }

  - name: The sideline holds 3 for each 100 points
    position:
      start: set-up
      points: 100
      figures:
        hero: {}
        one: { sideline: true }
        two: { sideline: true }
        three: { sideline: true }
        four: { sideline: true }
        foe: { seat: 1 }
    refused: has 4 on its sideline, which holds 3

  - name: A scenario can give the sideline another size
    position:
      start: set-up
      sideline: 1
      figures:
        hero: {}
        one: { sideline: true }
        two: { sideline: true }
        foe: { seat: 1 }
    refused: has 2 on its sideline, which holds 1

  - name: A KO in the middle of a dial is a KO
    position:
      figures:
        hero: { at: C4, damage: 2 }
        foe: { seat: 1, at: D4, ko-after: [2] }
        other: { seat: 1, at: H4 }
    play: [hero close foe, [3, 4]]
    expect: { foe: { status: ko } }

  - name: Turned past that KO, it plays on to the end of its dial
    position:
      figures:
        hero: { at: C4, damage: 2 }
        foe: { seat: 1, at: D4, ko-after: [2], click: 3 }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 5 } }

  - name: Healing does not go back across that KO
    position:
      figures:
        hero: { at: C4, ko-after: [3], click: 5, powers: [regeneration, willpower] }
        foe: { seat: 1, at: L8 }
    play:
      - hero regeneration
      - [6]
      - end-turn
      - end-turn
      - hero
      - refuse: regeneration
      - move C4
    expect: { hero: { click: 4 } }
