version: 1
game: heroclix
cases:
  - name: Its close attacks reach 2 squares
    position:
      figures:
        ogre: { at: C4, size: giant }
        foe: { seat: 1, at: E4 }
        far: { seat: 1, at: C7 }
    play:
      - ogre close
      - refuse: far
      - foe
      - [2, 4]
    expect: { foe: { click: 3 } }

  - name: That reach ignores hindering terrain, and so Stealth
    position:
      map:
        terrain: |
          . % %
      figures:
        ogre: { at: A1, size: giant }
        foe: { seat: 1, at: C1, powers: [stealth] }
    play: [ogre close foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: That reach needs a line of fire
    position:
      map:
        terrain: |
          . . .
        walls: [B1|C1]
        indoor: [A1:C1]
      figures:
        ogre: { at: A1, size: giant }
        foe: { seat: 1, at: C1 }
    play:
      - ogre
      - offer: move
      - refuse: close

  - name: It strides as a flier does
    position:
      map:
        terrain: |
          . % # . . . . .
        elevation: |
          1 1 1 1 1 1 2 2
        walls: [E1|F1]
      figures:
        ogre: { at: A1, size: giant }
        foe: { seat: 1, at: D1 }
    play: [ogre move H1]
    expect: { ogre: { at: H1 } }

  - name: It shoots while next to an enemy, and over that enemy's head
    position:
      figures:
        ogre: { at: C4, size: giant, range: 6 }
        foe: { seat: 1, at: D4 }
        behind: { seat: 1, at: F4 }
    play:
      - ogre range
      - offer: foe behind

  - name: Its lines ignore high ground, outdoor blocking terrain and hindering terrain on the way
    position:
      map:
        terrain: |
          . . # % . .
        elevation: |
          1 2 1 1 1 1
      figures:
        ogre: { at: A1, size: giant, range: 6 }
        foe: { seat: 1, at: F1 }
    play: [ogre range foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: So do lines to it
    position:
      map:
        terrain: |
          . . # % . .
        elevation: |
          1 2 1 1 1 1
      figures:
        hero: { at: A1, range: 6 }
        ogre: { seat: 1, at: F1, size: giant }
    play: [hero range ogre, [2, 4]]
    expect: { ogre: { click: 3 } }

  - name: The target's own square still hinders
    position:
      map:
        terrain: |
          . . . %
      figures:
        ogre: { at: A1, size: giant, range: 6 }
        foe: { seat: 1, at: D1 }
    play: [ogre range foe, [2, 4]]
    expect: { foe: { click: 1 } }

  - name: Another giant blocks its line
    position:
      figures:
        ogre: { at: A4, size: giant, range: 6 }
        troll: { at: C4, size: giant }
        foe: { seat: 1, at: E4 }
    play:
      - ogre
      - offer: move
      - refuse: range

  - name: It carries a standard friend, even a flier
    position:
      figures:
        ogre: { at: A4, size: giant }
        pal: { at: A5, symbols: [flight] }
        foe: { seat: 1, at: L8 }
    play: [ogre move carry:pal D4 E4]
    expect: { pal: { at: E4 } }

  - name: Indoor blocking terrain still blocks its line
    position:
      map:
        terrain: |
          . . # . .
        indoor: [A1:E1]
      figures:
        ogre: { at: A1, size: giant, range: 6 }
        foe: { seat: 1, at: E1 }
    play:
      - ogre
      - offer: move
      - refuse: range
