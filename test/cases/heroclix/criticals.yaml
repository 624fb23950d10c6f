version: 1
game: heroclix
cases:
  - name: Double 6 hits any defense, for 1 more
    # 3 is dealt and 1 taken, so the knock back is 1 square.
    position:
      figures:
        hero: { at: C4, attack: 8 }
        foe: { seat: 1, at: D4, powers: [invulnerability], defense: 21 }
    play: [hero close foe, [6, 6], push]
    expect: { foe: { click: 2, at: E4 } }

  - name: Each target of a critical hit is dealt 1 more, even with a share of 0
    position:
      figures:
        hero: { at: A4, range: 6, targets: 2 }
        foe: { seat: 1, at: E3 }
        thug: { seat: 1, at: E5 }
    play: [hero range foe thug, [6, 6], 0, leave leave]
    expect: { foe: { click: 2 }, thug: { click: 4 } }

  - name: A critical hit cannot be evaded
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, powers: [super-senses] }
    play: [hero close foe, [6, 6], leave]
    expect: { foe: { click: 4 } }

  - name: Double 1 misses any defense, and deals the attacker 1 despite Toughness
    position:
      figures:
        hero: { at: C4, powers: [toughness], attack: 12 }
        foe: { seat: 1, at: D4, defense: 14 }
    play: [hero close foe, [1, 1]]
    expect: { foe: { click: 1 }, hero: { click: 2 } }

  - name: A critical miss's damage waits for the end of the action
    position:
      figures:
        hero: { at: C4, powers: [flurry], clicks: 1 }
        pal: { at: A1 }
        foe: { seat: 1, at: D4 }
    play: [hero flurry foe, [1, 1], close foe, [3, 4]]
    expect: { foe: { click: 3 }, hero: { status: ko } }

  - name: It adds to pushing
    position:
      figures:
        hero: { at: C4, tokens: 1 }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [1, 1], criticals]
    expect: { hero: { click: 3 } }

  - name: Double 1 misses every target
    position:
      figures:
        hero: { at: A4, range: 6, targets: 2, attack: 14 }
        foe: { seat: 1, at: E3 }
        thug: { seat: 1, at: E5 }
    play: [hero range foe thug, [1, 1]]
    expect: { foe: { click: 1 }, thug: { click: 1 }, hero: { click: 2 } }
