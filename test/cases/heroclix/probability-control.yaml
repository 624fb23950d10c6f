version: 1
game: heroclix
cases:
  - name: It rerolls its own attack, with no action or token, and the new roll stands
    position:
      figures:
        hero: { at: C4, powers: [probability-control] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [1, 2], probability-control:hero, [3, 4]]
    expect: { prompt: figure, foe: { click: 3 }, hero: { tokens: 1 }, actions-left: 2 }

  - name: It rerolls an enemy's break away, even with two tokens
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, powers: [probability-control], tokens: 2 }
    play: [hero move A4, [6], probability-control:foe, [3]]
    expect: { hero: { at: C4 } }

  - name: It works once in each player's turn
    position:
      figures:
        hero: { at: C4 }
        pal: { at: E4 }
        seer: { at: F1, powers: [probability-control] }
        foe: { seat: 1, at: D4 }
    play:
      - hero close foe
      - [1, 2]
      - probability-control:seer
      - [1, 2]
      - pal close foe
      - [1, 2]
      - expect: { prompt: figure }
      - end-turn
      - foe close pal
      - [3, 4]
      - offer: probability-control:seer

  - name: It reaches 6 squares, or its own range if that is longer, along a line of fire
    position:
      figures:
        hero: { at: H4 }
        six: { at: B4, powers: [probability-control] }
        seven: { at: A1, powers: [probability-control] }
        keen: { at: A8, powers: [probability-control], range: 7 }
        screened: { at: J4, powers: [probability-control] }
        foe: { seat: 1, at: I4 }
    play:
      - hero close foe
      - [1, 2]
      - offer: probability-control:six probability-control:keen
      - refuse: probability-control:seven probability-control:screened

  - name: It does not reroll Super Senses
    position:
      figures:
        hero: { at: C4, powers: [probability-control] }
        foe: { seat: 1, at: D4, powers: [super-senses] }
    play: [hero close foe, [3, 4], keep, [5]]
    expect: { prompt: figure, foe: { click: 1 } }
