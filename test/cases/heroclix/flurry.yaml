version: 1
game: heroclix
cases:
  - name: Two close attacks for one action and one token, the second at full damage
    position:
      figures:
        hero: { at: C4, powers: [flurry] }
        foe: { seat: 1, at: D4 }
    play: [hero flurry foe, [3, 4], close foe, [3, 4]]
    expect: { foe: { click: 5 }, hero: { tokens: 1 }, actions-left: 2 }

  - name: The second may pick another target, even after a miss
    position:
      figures:
        hero: { at: C4, powers: [flurry] }
        foe: { seat: 1, at: D4 }
        thug: { seat: 1, at: D5 }
    play: [hero flurry foe, [1, 2], close thug, [3, 4]]
    expect: { foe: { click: 1 }, thug: { click: 3 } }

  - name: The second is optional, and is a plain attack
    position:
      figures:
        hero: { at: C4, powers: [flurry, exploit-weakness, quake] }
        foe: { seat: 1, at: D4 }
    play:
      - hero flurry foe
      - [3, 4]
      - refuse: exploit-weakness quake flurry
      - skip
    expect: { foe: { click: 3 } }

  - name: The second attack meets the new click's defense
    position:
      figures:
        hero: { at: C4, powers: [flurry], damage: 1 }
        foe: { seat: 1, at: D4, dial: [[8, 10, 16, 2], [8, 10, 18, 2], [8, 10, 16, 2]] }
    play: [hero flurry foe, [3, 4], close foe, [3, 4]]
    expect: { foe: { click: 2 } }

  - name: A target knocked out of reach escapes the second attack
    position:
      figures:
        hero: { at: C4, powers: [flurry] }
        foe: { seat: 1, at: D4 }
    play: [hero flurry foe, [4, 4], push]
    expect: { prompt: figure, foe: { at: F4, click: 3 } }
