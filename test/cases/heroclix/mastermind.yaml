version: 1
game: heroclix
cases:
  - name: The hit moves to a cheaper adjacent friend
    position:
      figures:
        hero: { at: C4 }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4 }
    play:
      - hero close boss
      - [3, 4]
      - expect: { prompt: mastermind, seat: 1 }
      - thug
    expect: { boss: { click: 1 }, thug: { click: 3 } }

  - name: A dearer friend who shares a keyword takes the hit, whatever its defense, and uses its own Toughness
    position:
      figures:
        hero: { at: C4, damage: 3 }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100, defense: 17, keywords: [Guild] }
        guard: { seat: 1, at: E4, powers: [toughness], points: 120, defense: 19, keywords: [Guild] }
    play: [hero close boss, [5, 3], guard]
    expect: { boss: { click: 1 }, guard: { click: 3 } }

  - name: It may keep the hit
    position:
      figures:
        hero: { at: C4 }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4 }
    play: [hero close boss, [3, 4], nobody]
    expect: { boss: { click: 3 }, thug: { click: 1 } }

  - name: The friend is adjacent, and is cheaper or shares a keyword
    position:
      figures:
        hero: { at: C4, points: 10 }
        boss: { seat: 1, at: D4, powers: [mastermind] }
        junior: { seat: 1, at: E4, points: 49 }
        equal: { seat: 1, at: E3 }
        distant: { seat: 1, at: G4, points: 10 }
    play:
      - hero close boss
      - [3, 4]
      - offer: junior
      - refuse: equal distant hero boss

  - name: A miss is not passed on
    position:
      figures:
        hero: { at: C4 }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4 }
    play: [hero close boss, [2, 3]]
    expect: { prompt: figure, thug: { click: 1 } }

  - name: A friend that the attack hits cannot be named, but one that it missed can
    position:
      figures:
        hero: { at: A4, range: 6, targets: 3, damage: 3 }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        struck: { seat: 1, at: D3 }
        missed: { seat: 1, at: D5, defense: 19 }
    play:
      - hero range boss struck missed
      - [3, 4]
      - refuse: struck
      - missed
      - 1
    expect: { boss: { click: 1 }, struck: { click: 2 }, missed: { click: 3 } }

  - name: A friend that has evaded the attack can be named
    position:
      figures:
        hero: { at: A4, range: 6, targets: 2 }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: D3, powers: [super-senses] }
    play: [hero range boss thug, [3, 4], [5], thug]
    expect: { boss: { click: 1 }, thug: { click: 3 } }

  - name: The friend need not be a legal target
    position:
      map:
        terrain: |
          . . . . % .
      figures:
        hero: { at: A1, range: 3 }
        boss: { seat: 1, at: D1, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E1, powers: [stealth] }
    play:
      - hero range
      - refuse: thug
      - boss
      - [3, 4]
      - thug
    expect: { boss: { click: 1 }, thug: { click: 3 } }

  - name: The friend gets no Shape Change, Super Senses or Mastermind
    position:
      figures:
        hero: { at: C4 }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        deputy: { seat: 1, at: E4, powers: [shape-change, super-senses, mastermind] }
        thug: { seat: 1, at: F4, points: 10 }
    play: [hero close boss, [3, 4], deputy]
    expect: { prompt: figure, deputy: { click: 3 }, thug: { click: 1 } }

  - name: It tries its own Super Senses first
    position:
      figures:
        hero: { at: C4 }
        boss: { seat: 1, at: D4, powers: [mastermind, super-senses], points: 100 }
        thug: { seat: 1, at: E4 }
    play: [hero close boss, [3, 4], [4], thug]
    expect: { boss: { click: 1 }, thug: { click: 3 } }

  - name: The whole hit moves, with its penetration and its knock back
    position:
      figures:
        hero: { at: C4, powers: [exploit-weakness] }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4, powers: [invulnerability] }
    play: [hero exploit-weakness boss, [4, 4], thug, push]
    expect: { boss: { at: D4, click: 1 }, thug: { at: G4, click: 3 } }

  - name: Each attack of a Flurry can be passed on
    position:
      figures:
        hero: { at: C4, powers: [flurry] }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4 }
    play: [hero flurry boss, [3, 4], thug, close boss, [3, 4], thug]
    expect: { boss: { click: 1 }, thug: { click: 5 } }

  - name: Two masterminds hit by one attack each pass it on, but not to the same friend
    position:
      figures:
        hero: { at: A4, range: 6, targets: 2 }
        boss: { seat: 1, at: D3, powers: [mastermind], points: 100 }
        rival: { seat: 1, at: D5, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4 }
        guard: { seat: 1, at: E5 }
    play:
      - hero range boss rival
      - [3, 4]
      - thug
      - refuse: thug
      - guard
      - 1
    expect: { boss: { click: 1 }, rival: { click: 1 }, thug: { click: 2 }, guard: { click: 2 } }

  - name: A mastermind that has passed its hit on cannot be handed another's
    position:
      figures:
        hero: { at: A4, range: 6, targets: 2 }
        boss: { seat: 1, at: D3, powers: [mastermind], points: 100, keywords: [Court] }
        rival: { seat: 1, at: D4, powers: [mastermind], points: 100, keywords: [Court] }
        thug: { seat: 1, at: E2 }
        guard: { seat: 1, at: E5 }
    play:
      - hero range boss rival
      - [3, 4]
      - thug
      - refuse: boss
      - nobody
      - 1
    expect: { boss: { click: 1 }, rival: { click: 2 }, thug: { click: 2 }, guard: { click: 1 } }

  - name: An attack that deals no damage cannot be passed on
    position:
      figures:
        hero: { at: C4, powers: [incapacitate] }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4 }
    play: [hero incapacitate-close boss, [3, 4]]
    expect: { prompt: figure, boss: { tokens: 1 }, thug: { tokens: 0 } }

  - name: A friend's attack cannot be passed on
    position:
      figures:
        hero: { at: A4, powers: [energy-explosion], range: 6 }
        boss: { at: E5, powers: [mastermind], points: 100 }
        pal: { at: F6 }
        foe: { seat: 1, at: D4 }
    play: [hero energy-explosion foe, [3, 4]]
    expect: { prompt: figure, boss: { click: 3 }, pal: { click: 1 } }

  - name: Poison cannot be passed on
    position:
      figures:
        hero: { at: C4, powers: [poison] }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4 }
    play: [hero poison]
    expect: { prompt: figure, boss: { click: 2 }, thug: { click: 1 } }

  - name: Pushing cannot be passed on
    position:
      figures:
        boss: { at: C4, powers: [mastermind], points: 100, tokens: 1 }
        pal: { at: B4 }
        foe: { seat: 1, at: H4 }
    play: [boss move C5]
    expect: { prompt: figure, boss: { click: 2 } }

  - name: A critical hit cannot be passed on
    position:
      figures:
        hero: { at: C4 }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4 }
    play: [hero close boss, [6, 6]]
    expect: { prompt: figure, boss: { click: 4 }, thug: { click: 1 } }

  - name: In 2014 Poison's damage can be passed on
    rule-set: keywords-2014
    position:
      figures:
        hero: { at: C4, powers: [poison] }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4 }
    play: [hero poison, thug]
    expect: { boss: { click: 1 }, thug: { click: 2 } }

  - name: In 2014 the damage passes whole, before the mastermind's own Toughness
    rule-set: keywords-2014
    position:
      figures:
        hero: { at: C4, damage: 3 }
        boss: { seat: 1, at: D4, powers: [mastermind, toughness], points: 100 }
        thug: { seat: 1, at: E4 }
    play: [hero close boss, [3, 4], thug]
    expect: { boss: { click: 1 }, thug: { click: 4 } }

  - name: In 2014 a shared keyword is not enough
    rule-set: keywords-2014
    position:
      figures:
        hero: { at: C4 }
        boss: { seat: 1, at: D4, powers: [mastermind], keywords: [Guild] }
        kin: { seat: 1, at: E4, keywords: [Guild] }
        junior: { seat: 1, at: E3, points: 49 }
    play:
      - hero close boss
      - [3, 4]
      - offer: junior
      - refuse: kin

  - name: In 2014 it stays the figure hit, so the friend is not knocked back
    rule-set: keywords-2014
    position:
      figures:
        hero: { at: C4 }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4 }
    play: [hero close boss, [4, 4], thug]
    expect: { prompt: figure, thug: { at: E4, click: 3 } }

  - name: In 2014 a friend that is also hit can take the damage
    rule-set: keywords-2014
    position:
      figures:
        hero: { at: A4, powers: [energy-explosion], range: 6 }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4 }
    play: [hero energy-explosion boss, [3, 4], thug]
    expect: { boss: { click: 1 }, thug: { click: 5 } }

  - name: In 2014 a critical hit's damage can be passed on, but only once
    rule-set: keywords-2014
    position:
      figures:
        hero: { at: C4 }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        deputy: { seat: 1, at: E4, powers: [mastermind] }
        thug: { seat: 1, at: F4, points: 10 }
    play: [hero close boss, [6, 6], deputy]
    expect: { prompt: figure, boss: { click: 1 }, deputy: { click: 4 } }

  - name: In 2014 pushing can be passed on, but unavoidable damage cannot
    rule-set: keywords-2014
    position:
      figures:
        boss: { at: C4, powers: [mastermind], points: 100, tokens: 1 }
        pal: { at: B4 }
        foe: { seat: 1, at: D4 }
    play: [boss close foe, [1, 1], pushing, pal]
    expect: { prompt: figure, boss: { click: 2 }, pal: { click: 2 } }

  - name: In 2014 it may keep the damage
    rule-set: keywords-2014
    position:
      figures:
        hero: { at: C4 }
        boss: { seat: 1, at: D4, powers: [mastermind], points: 100 }
        thug: { seat: 1, at: E4 }
    play: [hero close boss, [3, 4], nobody]
    expect: { boss: { click: 3 }, thug: { click: 1 } }
