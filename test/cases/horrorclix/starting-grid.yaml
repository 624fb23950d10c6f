version: 1
game: horrorclix
cases:
  - name: Round one is only placement
    position:
      start: set-up
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [1, 1]
      - [6, 6]
      - expect: { round: 1, seat: 1, prompt: deploy }
      - A1 B1
    expect: { round: 2, roll: initiative }

  - name: A monster in the start cannot be attacked, however late
    position:
      round: 9
      monsters:
        Ghoul: { at: D4, range: 6 }
        Hag: { seat: 1, at: C3, corners: 3 }
    play:
      - ghoul
      - refuse: [close, range]

  - name: Area does not reach it
    position:
      start: turn-start
      monsters:
        Ghoul: { at: B2, damage: 2 area }
        Hag: { seat: 1, at: C3 }
    expect: { hag: { click: 1 } }

  - name: Nor does Acid Blood, when it strikes out
    position:
      monsters:
        Ghoul: { at: C3 }
        Hag: { seat: 1, at: D4, defense: 16 acid-blood }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { ghoul: { click: 1 }, hag: { click: 3 } }

  - name: Its own move powers work
    position:
      map:
        terrain: |
          ............
          ............
          ............
          ............
          ............
          ............
          ............
          ............
        walls: [D1:D8 east]
      monsters:
        Ghoul: { at: C2, speed: 8 leap-climb }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul leap-climb
      - offer: [F2]

  - name: The other corners are no shelter
    position:
      monsters:
        Ghoul: { at: I2 }
        Hag: { seat: 1, at: J2 }
    play:
      - ghoul
      - offer: [close]

  - name: Off, racers share the start unprotected, and race in round one
    rules: { starting-grid: off }
    position:
      start: set-up
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [6, 6]
      - [1, 1]
      - A1 B1
      - expect: { round: 1, prompt: figure }
      - ghoul
      - offer: [close]
