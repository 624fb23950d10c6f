version: 1
game: heroclix
cases:
  - name: Two characters who share a keyword are a themed team
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        pal: { keywords: [Watch] }
        foe: { seat: 1 }
    play: [watch]
    expect: { themes: [Watch, null] }

  - name: The player picks among the keywords that everyone shares
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch, Guild], generic-keywords: [Soldier] }
        pal: { keywords: [Watch], generic-keywords: [Soldier] }
        foe: { seat: 1 }
    play:
      - offer: watch soldier
      - refuse: guild
      - soldier
    expect: { themes: [Soldier, null] }

  - name: Each side has its own theme
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        pal: { keywords: [Watch] }
        foe: { seat: 1, keywords: [Guild] }
        thug: { seat: 1, keywords: [Guild] }
    play: [watch guild]
    expect: { themes: [Watch, Guild] }

  - name: A lone character is no team
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        foe: { seat: 1 }
    expect: { themes: [null, null], roll: first-player }

  - name: One character without the keyword breaks the theme
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        pal: { keywords: [Watch] }
        stranger: { keywords: [Guild] }
        foe: { seat: 1 }
    expect: { themes: [null, null], roll: first-player }

  - name: A bystander without the keyword does not break it
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        pal: { keywords: [Watch] }
        clerk: { bystander: true }
        foe: { seat: 1 }
    play: [watch]
    expect: { events: [{ type: theme, members: 2 }] }

  - name: A bystander helps to reach two characters
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        clerk: { bystander: true }
        foe: { seat: 1 }
    play: [watch]
    expect: { themes: [Watch, null], events: [{ type: theme, members: 1 }] }

  - name: As released, a bystander does not help to reach two
    rules: { themed-team: { bystanders-count: false } }
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        clerk: { bystander: true, keywords: [Watch] }
        foe: { seat: 1 }
    expect: { themes: [null, null], roll: first-player }

  - name: As released, a bystander still does not break a theme
    rules: { themed-team: { bystanders-count: false } }
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        pal: { keywords: [Watch] }
        clerk: { bystander: true }
        foe: { seat: 1 }
    play: [watch]
    expect: { themes: [Watch, null] }

  - name: The sideline does not break a theme, and adds no member
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        pal: { keywords: [Watch] }
        stranger: { sideline: true }
        reserve: { sideline: true, keywords: [Watch] }
        foe: { seat: 1 }
    play: [watch]
    expect: { events: [{ type: theme, members: 2 }] }

  - name: The sideline does not help to reach two
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        reserve: { sideline: true, keywords: [Watch] }
        foe: { seat: 1 }
    expect: { themes: [null, null], roll: first-player }

  - name: A keyword granted during force construction can be picked
    position:
      start: set-up
      figures:
        seer:
          traits:
            - name: Rite
              grants-keywords: [{ keyword: Mystical, generic: true, for: friends, when: force-construction }]
        pal: {}
        foe: { seat: 1 }
    play: [mystical]
    expect: { events: [{ type: theme, name: Mystical, generic: true, members: 2 }] }

  - name: A keyword granted at the beginning of the game makes no theme, but is shared in play
    position:
      start: set-up
      first: 1
      figures:
        seer:
          at: C4
          powers: [mastermind]
          traits:
            - { name: Rite, grants-keywords: [{ keyword: Mystical, for: friends }] }
        pal: { at: C5, points: 100 }
        foe: { seat: 1, at: D4 }
    play:
      - expect: { themes: [null, null], prompt: figure }
      - foe close seer
      - [3, 4]
      - pal
    expect: { seer: { click: 1 }, pal: { click: 3 } }

  - name: Knock-outs and lost keywords do not end a theme
    position:
      start: set-up
      first: 1
      figures:
        hero: { at: C4, keywords: [Watch], clicks: 1 }
        pal: { at: C7, keywords: [Watch] }
        foe:
          seat: 1
          at: D4
          traits:
            - { name: Smear, removes-keywords: [{ keyword: Watch, for: enemies }] }
    play: [watch, foe close hero, [3, 4]]
    expect: { hero: { status: ko }, pal: { keywords: [] }, themes: [Watch, null] }

  - name: With the rule off, no force is themed and nobody has a bonus
    rules: { themed-team: off }
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        pal: { keywords: [Watch] }
        foe: { seat: 1 }
    play: [[1, 2], [1, 3]]
    expect: { themes: [null, null], prompt: turn-order, seat: 1 }

  - name: A keyword granted at the beginning of the game can be picked if everyone had it already
    position:
      start: set-up
      figures:
        seer:
          generic-keywords: [Mystical]
          traits:
            - { name: Rite, grants-keywords: [{ keyword: Mystical, for: friends }] }
        pal: { generic-keywords: [Mystical] }
        foe: { seat: 1 }
    play: [mystical]
    expect: { themes: [Mystical, null] }

  - name: A granted keyword is still shared once its granter is knocked out
    position:
      start: set-up
      first: 1
      figures:
        seer:
          at: C4
          clicks: 1
          traits:
            - { name: Rite, grants-keywords: [{ keyword: Mystical, for: friends }] }
        boss: { at: C7, powers: [mastermind] }
        pal: { at: C8, points: 100 }
        foe: { seat: 1, at: D4 }
        thug: { seat: 1, at: D7 }
    play: [foe close seer, [3, 4], thug close boss, [3, 4], pal]
    expect: { seer: { status: ko }, boss: { click: 1 }, pal: { click: 3 } }

  - name: A replacement without the keyword does not end a theme, or its rerolls
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch] }
        stranger: { sideline: true }
        foe: { seat: 1, at: D4 }
    play:
      - edit: { type: remove, figure: hero, to: sideline }
      - edit: { type: place, figure: stranger, at: C4 }
      - stranger close foe
      - [1, 2]
      - themed-rerolls:pal
      - [3, 4]
    expect: { themes: [Watch, null], foe: { click: 3 } }
