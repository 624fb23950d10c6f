version: 1
game: heroclix
cases:
  - name: It knocks an adjacent enemy back d6 squares, with no attack
    position:
      figures:
        hero: { at: C4, powers: [force-blast] }
        foe: { seat: 1, at: D4 }
        far: { seat: 1, at: C6 }
    play:
      - hero force-blast
      - refuse: far
      - foe
      - [4]
    expect: { foe: { at: H4, click: 1 }, hero: { tokens: 1 } }

  - name: The blast deals knock back damage at a wall
    position:
      map:
        terrain: |
          . . . . . .
        walls: [C1|D1]
      figures:
        hero: { at: A1, powers: [force-blast] }
        foe: { seat: 1, at: B1 }
    play: [hero force-blast foe, [3]]
    expect: { foe: { at: C1, click: 2 } }

  - name: Its attacks knock back without doubles, even at range
    position:
      figures:
        hero: { at: A4, powers: [force-blast], range: 6 }
        foe: { seat: 1, at: D4 }
    play: [hero range foe, [3, 4], push]
    expect: { foe: { at: F4, click: 3 } }

  - name: It cannot blast a figure that is immune to knock back
    position:
      figures:
        hero: { at: C4, powers: [force-blast] }
        foe: { seat: 1, at: D4, powers: [combat-reflexes] }
    play:
      - hero
      - refuse: force-blast
