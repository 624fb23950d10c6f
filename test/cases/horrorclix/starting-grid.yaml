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

  - name: Clear is a power, so it does nothing there
    position:
      monsters:
        Ghoul: { at: C3, tokens: 1 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul
      - refuse: [clear]

  - name: Nor does it after a failed Push
    position:
      monsters:
        Ghoul: { at: C3, tokens: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul push
      - [1]
      - refuse: [clear]

  - name: Its own armour does not stop a card
    position:
      crypts: [[], [bear-trap]]
      monsters:
        Ghoul: { at: E3, defense: 16 unstoppable }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move C3 bear-trap:ghoul
      - [5]
    expect: { ghoul: { click: 2, tokens: 1 } }

  - name: Its attack powers work on a monster outside
    position:
      monsters:
        Ghoul: { at: C3, attack: 10 stun }
        Hag: { seat: 1, at: D4 }
    play:
      - ghoul close:stun hag
      - [3, 3]
    expect: { hag: { click: 2, tokens: 1 } }

  - name: Area reaches a rival that has left
    position:
      start: turn-start
      monsters:
        Ghoul: { at: C3, damage: 2 area }
        Hag: { seat: 1, at: D4 }
    expect: { hag: { click: 2 } }
