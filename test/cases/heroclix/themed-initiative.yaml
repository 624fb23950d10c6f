version: 1
game: heroclix
cases:
  - name: Each member adds 1 to the roll to go first
    # 5 + 3 members beats 7.
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        pal: { keywords: [Watch] }
        scout: { keywords: [Watch] }
        foe: { seat: 1 }
    play: [watch, [2, 3], [3, 4]]
    expect: { prompt: turn-order, seat: 0, events: [{ type: first-player-roll, seat: 0, total: 8 }] }

  - name: A generic theme has the bonus too
    position:
      start: set-up
      figures:
        hero: {}
        foe: { seat: 1, generic-keywords: [Soldier] }
        thug: { seat: 1, generic-keywords: [Soldier] }
    play: [soldier, [3, 4], [2, 4]]
    expect: { prompt: turn-order, seat: 1, events: [{ type: first-player-roll, seat: 1, total: 8 }] }

  - name: The bonus has no cap
    position:
      start: set-up
      figures:
        one: { keywords: [Watch], points: 40 }
        two: { keywords: [Watch], points: 40 }
        three: { keywords: [Watch], points: 40 }
        four: { keywords: [Watch], points: 40 }
        five: { keywords: [Watch], points: 40 }
        six: { keywords: [Watch], points: 40 }
        seven: { keywords: [Watch], points: 40 }
        foe: { seat: 1 }
    play: [watch, [1, 2], [4, 5]]
    expect: { prompt: turn-order, seat: 0, events: [{ type: first-player-roll, seat: 0, total: 10 }] }

  - name: A bystander counts only if it has the keyword
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        pal: { keywords: [Watch] }
        cadet: { bystander: true, keywords: [Watch] }
        clerk: { bystander: true }
        foe: { seat: 1 }
    play: [watch, [1, 2], [1, 2]]
    expect: { prompt: turn-order, events: [{ type: first-player-roll, seat: 0, total: 6 }] }

  - name: A tie after the bonus is rolled again, with the bonus
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        pal: { keywords: [Watch] }
        foe: { seat: 1 }
    play: [watch, [2, 3], [3, 4], [2, 4], [3, 4]]
    expect: { prompt: turn-order, seat: 0 }

  - name: With the rule off, a themed team has no bonus
    rules: { themed-initiative: off }
    position:
      start: set-up
      figures:
        hero: { keywords: [Watch] }
        pal: { keywords: [Watch] }
        foe: { seat: 1 }
    play: [watch, [2, 4], [3, 4]]
    expect: { themes: [Watch, null], prompt: turn-order, seat: 1 }
