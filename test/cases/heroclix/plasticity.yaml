version: 1
game: heroclix
cases:
  - name: It breaks away on a 2
    position:
      figures:
        hero: { at: C4, powers: [plasticity] }
        foe: { seat: 1, at: D4 }
    play: [hero move A4, [2]]
    expect: { hero: { at: A4 } }

  - name: An enemy beside it fails on a 5, and loses the whole Charge
    position:
      figures:
        hero: { at: C4, powers: [charge] }
        foe: { seat: 1, at: D4, powers: [plasticity] }
    play: [hero charge D5, [5]]
    expect: { prompt: figure, hero: { at: C4, tokens: 1 }, foe: { click: 1 } }

  - name: Its own bonus cancels an enemy's Plasticity
    position:
      figures:
        hero: { at: C4, powers: [plasticity] }
        foe: { seat: 1, at: D4, powers: [plasticity] }
    play: [hero move A4, [4]]
    expect: { hero: { at: A4 } }

  - name: A flier must stop beside it
    position:
      figures:
        hero: { at: A4, symbols: [flight], speed: 4 }
        foe: { seat: 1, at: C4, powers: [plasticity] }
    play:
      - hero move
      - offer: B4
      - refuse: E4

  - name: A larger figure passes it
    position:
      figures:
        hero: { at: A4, size: giant, speed: 4 }
        foe: { seat: 1, at: C4, powers: [plasticity] }
    play: [hero move E4]
    expect: { hero: { at: E4 } }

  - name: Phasing must roll to break away from it
    position:
      figures:
        hero: { at: C4, powers: [phasing-teleport] }
        foe: { seat: 1, at: D4, powers: [plasticity] }
    play: [hero phasing-teleport A4, [5]]
    expect: { hero: { at: C4 } }

  - name: A larger figure phases away without a roll
    position:
      figures:
        hero: { at: C4, powers: [phasing-teleport], size: giant }
        foe: { seat: 1, at: D4, powers: [plasticity] }
    play: [hero phasing-teleport A4]
    expect: { hero: { at: A4 } }
