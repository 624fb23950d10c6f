version: 1
game: heroclix
cases:
  - name: A hindered line of fire to it is blocked
    position:
      map:
        terrain: |
          . . . . %
          . . . . .
          . . % . .
      figures:
        hero: { at: A2, range: 6 }
        hidden: { seat: 1, at: E1, powers: [stealth] }
        open: { seat: 1, at: E2, powers: [stealth] }
    play:
      - hero range
      - offer: open
      - refuse: hidden

  - name: Hindering terrain on the way hides it too, even from Outwit
    position:
      map:
        terrain: |
          . . % . .
      figures:
        hero: { at: A1, powers: [outwit], range: 6 }
        foe: { seat: 1, at: E1, powers: [stealth] }
    play:
      - hero
      - refuse: range outwit

  - name: Water does not hide it
    position:
      map:
        terrain: |
          . . . . ~
      figures:
        hero: { at: A1, range: 6 }
        foe: { seat: 1, at: E1, powers: [stealth] }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: It does not stop a close attack
    position:
      map:
        terrain: |
          . %
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: B1, powers: [stealth] }
    play: [hero close foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: It does not work in its own player's turn
    position:
      map:
        terrain: |
          . % . . .
      figures:
        hero: { at: B1, powers: [stealth], range: 6 }
        foe: { seat: 1, at: E1, powers: [probability-control] }
    play:
      - hero range foe
      - [3, 4]
      - offer: probability-control:foe

  - name: Improved Targeting through hindering terrain finds it
    position:
      map:
        terrain: |
          . . . . %
      figures:
        hero: { at: A1, range: 6, improved-targeting: [hindering] }
        foe: { seat: 1, at: E1, powers: [stealth] }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 3 } }
