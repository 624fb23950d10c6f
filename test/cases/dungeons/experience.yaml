version: 1
game: dungeons
cases:
  - name: Off in the house rules
    position:
      figures:
        hero: { seat: 0, at: B2, level: 1 }
        orc: { at: C2, clicks: 1, points: 50 }
    play:
      - hero close orc
      - [3, 4]
    expect: { hero: { level: 1 } }
  - name: Fifty points of kills raise a Hero and heal it
    position:
      figures:
        hero: { seat: 0, at: B2, level: 1, click: 6 }
        orc: { at: C2, clicks: 1, points: 50 }
    rules: { experience: on }
    play:
      - hero close orc
      - [3, 4]
    expect: { hero: { level: 2, click: 3 } }
  - name: A sprung trap is worth only 25
    position:
      figures:
        hero: { seat: 0, at: B2, level: 1 }
      chests: { box: { at: C2, trap: exposed, traps: [{ name: Dud, disarm: 9 }] } }
    rules: { experience: on }
    play:
      - hero disarm box
      - [1, 2]
    expect: { hero: { level: 1 } }
