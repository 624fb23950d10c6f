version: 1
game: heroclix
cases:
  - name: It moves half its speed, rounded up, and attacks, for one action
    position:
      figures:
        hero: { at: A4, powers: [charge], speed: 7 }
        foe: { seat: 1, at: F4 }
    play:
      - hero charge
      - offer: E4
      - refuse: F2 F6
      - E4
      - close foe
      - [3, 4]
    expect: { hero: { at: E4, tokens: 1 }, foe: { click: 3 }, actions-left: 2 }

  - name: Its CLOSE action may use a CLOSE power, but no other kind
    position:
      figures:
        hero: { at: A4, powers: [charge, flurry, close-combat-expert], range: 6 }
        foe: { seat: 1, at: E4 }
    play:
      - hero charge D4
      - refuse: close-combat-expert range
      - flurry foe
      - [3, 4]
      - close foe
      - [3, 4]
    expect: { foe: { click: 5 }, hero: { tokens: 1 } }

  - name: It may pick up an object on the way, and swing it
    position:
      objects: [{ weight: light, at: B4 }]
      figures:
        hero: { at: A4, powers: [charge] }
        foe: { seat: 1, at: E4 }
    play: [hero charge pick-up:light-object-1 D4 swing foe, [3, 4]]
    expect: { foe: { click: 4 }, objects: [] }

  - name: It need not attack
    position:
      figures:
        hero: { at: A4, powers: [charge] }
        foe: { seat: 1, at: E4 }
    play: [hero charge D4 skip]
    expect: { hero: { at: D4, tokens: 1 }, foe: { click: 1 } }

  - name: It cannot be knocked back
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, powers: [charge] }
    play: [hero close foe, [4, 4]]
    expect: { prompt: figure, foe: { at: D4, click: 3 } }
