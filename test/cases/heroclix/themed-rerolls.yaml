version: 1
game: heroclix
cases:
  - name: A member rerolls a friend's miss, and takes its token only after the action
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play:
      - hero close foe
      - [1, 2]
      - themed-rerolls:pal
      - expect: { roll: attack, pal: { tokens: 0 } }
      - [3, 4]
    expect: { foe: { click: 3 }, pal: { tokens: 1 }, rerolls-spent: [1, 0] }

  - name: As released, the token comes at once
    rules: { themed-rerolls: { token: at-once } }
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play:
      - hero close foe
      - [1, 2]
      - themed-rerolls:pal
      - expect: { roll: attack, pal: { tokens: 1 } }
      - [3, 4]
    expect: { pal: { tokens: 1 } }

  - name: It works on an enemy's roll, in the enemy's turn
    position:
      themes: [Watch]
      active: 1
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: A8, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play: [foe close hero, [3, 4], themed-rerolls:hero, [1, 2], keep]
    expect: { hero: { click: 1, tokens: 1 } }

  - name: It works on a roll to break away
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play: [hero move A4, [1], themed-rerolls:pal, [4]]
    expect: { hero: { at: A4 } }

  - name: The user has the keyword, is not the roller, has under two tokens, and has the roller in sight
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch], tokens: 1 }
        clerk: { at: A4, bystander: true }
        weary: { at: C2, keywords: [Watch], tokens: 2 }
        distant: { at: J1, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play:
      - hero close foe
      - [1, 2]
      - offer: themed-rerolls:pal
      - refuse: themed-rerolls:hero themed-rerolls:clerk themed-rerolls:weary themed-rerolls:distant

  - name: A second token pushes the user
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch], tokens: 1 }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [1, 2], themed-rerolls:pal, [3, 4]]
    expect: { pal: { tokens: 2, click: 2 } }

  - name: The token is not a costed action, and keeps the user from clearing
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play:
      - hero close foe
      - [1, 2]
      - themed-rerolls:pal
      - [3, 4]
      - expect: { actions-left: 2 }
      - offer: pal
      - end-turn
    expect: { pal: { tokens: 1 } }

  - name: A generic theme has no rerolls
    position:
      themes: [Soldier]
      figures:
        hero: { at: C4, generic-keywords: [Soldier] }
        pal: { at: C6, generic-keywords: [Soldier] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [1, 2]]
    expect: { prompt: figure, foe: { click: 1 } }

  - name: A team of two has two uses, and one member may spend both
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, powers: [willpower], keywords: [Watch] }
        pal: { at: C6, powers: [willpower], keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play:
      - hero close foe
      - [1, 2]
      - themed-rerolls:pal
      - [1, 2]
      - end-turn
      - foe close hero
      - [3, 4]
      - themed-rerolls:pal
      - [1, 2]
    expect: { prompt: figure, pal: { tokens: 2 }, hero: { tokens: 1 }, rerolls-spent: [2, 0] }

  - name: A team of seven has five uses
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        one: { at: B3, keywords: [Watch] }
        two: { at: B5, keywords: [Watch] }
        three: { at: D3, keywords: [Watch] }
        four: { at: D5, keywords: [Watch] }
        five: { at: C2, keywords: [Watch] }
        six: { at: C6, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play:
      - hero close foe
      - [1, 2]
      - themed-rerolls:one
      - [1, 2]
      - themed-rerolls:two
      - [1, 2]
      - themed-rerolls:three
      - [1, 2]
      - themed-rerolls:four
      - [1, 2]
      - offer: themed-rerolls:six
      - themed-rerolls:five
      - [1, 2]
    expect: { prompt: figure, rerolls-spent: [5, 0] }

  - name: The cap is a setting
    rules: { themed-rerolls: { max-uses: 1 } }
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch] }
        scout: { at: C2, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [1, 2], themed-rerolls:pal, [1, 2]]
    expect: { prompt: figure, rerolls-spent: [1, 0] }

  - name: Uses are counted at set-up, and outlast fallen members
    position:
      themes: [Watch]
      active: 1
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch] }
        scout: { at: A1, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play:
      - edit: { type: remove, figure: scout, to: ko }
      - foe close hero
      - [3, 4]
      - themed-rerolls:hero
      - [3, 4]
      - themed-rerolls:pal
      - [1, 2]
      - end-turn
      - hero move C4
      - [1]
      - themed-rerolls:pal
      - [1]
    expect: { rerolls-spent: [3, 0] }

  - name: A member that has lost the keyword cannot use it
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play:
      - edit: { type: keyword, figure: pal, keyword: Watch, has: false }
      - hero close foe
      - [1, 2]
    expect: { prompt: figure }

  - name: Nobody follows its own Probability Control with the team's
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, powers: [probability-control], keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play:
      - hero close foe
      - [1, 2]
      - offer: themed-rerolls:pal
      - probability-control:pal
      - [1, 2]
    expect: { prompt: figure, pal: { tokens: 0 }, rerolls-spent: [0, 0] }

  - name: Nobody follows the team's Probability Control with its own
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, powers: [probability-control], keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [1, 2], themed-rerolls:pal, [1, 2]]
    expect: { prompt: figure, pal: { tokens: 1 } }

  - name: It works while the power itself is banned
    rules: { probability-control: off }
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [1, 2], themed-rerolls:pal, [3, 4]]
    expect: { foe: { click: 3 } }

  - name: In 2014 a 200-point game allows two uses, and the token comes at once
    rule-set: keywords-2014
    position:
      themes: [Watch]
      points: 200
      figures:
        hero: { at: C4, keywords: [Watch] }
        one: { at: B3, keywords: [Watch] }
        two: { at: B4, keywords: [Watch] }
        three: { at: B5, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play:
      - hero close foe
      - [1, 2]
      - themed-rerolls:one
      - expect: { roll: attack, one: { tokens: 1 } }
      - [1, 2]
      - themed-rerolls:two
      - [1, 2]
    expect: { prompt: figure, rerolls-spent: [2, 0] }

  - name: In 2014 the user may target itself
    rule-set: keywords-2014
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, powers: [sidestep], keywords: [Watch] }
        pal: { at: L8, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play: [hero sidestep A4, [1], themed-rerolls:hero, [4]]
    expect: { hero: { at: A4, tokens: 1 } }

  - name: In 2014 the user has had no costed action, and has no Probability Control of its own
    rule-set: keywords-2014
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        runner: { at: A4, keywords: [Watch] }
        seer: { at: C2, powers: [probability-control], keywords: [Watch] }
        pal: { at: C6, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play:
      - runner move B4
      - hero close foe
      - [1, 2]
      - offer: themed-rerolls:pal probability-control:seer
      - refuse: themed-rerolls:runner themed-rerolls:seer themed-rerolls:hero

  - name: In 2017 the user may already have had a costed action
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        runner: { at: A4, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play: [runner move B4, hero close foe, [1, 2], themed-rerolls:runner, [3, 4]]
    expect: { runner: { tokens: 2, click: 2 } }

  - name: A keyword gained after set-up makes a user, but adds no use
    position:
      start: set-up
      first: 0
      figures:
        hero:
          at: C4
          keywords: [Watch]
          traits:
            - { name: Rite, grants-keywords: [{ keyword: Watch, for: friends }] }
        clerk: { at: C6, bystander: true }
        cadet: { at: C2, bystander: true }
        foe: { seat: 1, at: D4 }
    play: [watch, hero close foe, [1, 2], themed-rerolls:clerk, [1, 2]]
    expect: { prompt: figure, clerk: { tokens: 1 }, rerolls-spent: [1, 0] }

  - name: With the rule off, a named theme has none
    rules: { themed-rerolls: off }
    position:
      themes: [Watch]
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [1, 2]]
    expect: { prompt: figure, themes: [Watch, null] }

  - name: With themed teams off, there are none either
    rules: { themed-team: off }
    position:
      start: set-up
      first: 0
      figures:
        hero: { at: C4, keywords: [Watch] }
        pal: { at: C6, keywords: [Watch] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [1, 2]]
    expect: { prompt: figure, themes: [null, null] }
