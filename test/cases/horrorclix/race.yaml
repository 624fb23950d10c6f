version: 1
game: horrorclix
cases:
  - name: Entering the next corner earns its token
    position:
      monsters:
        Ghoul: { at: F2 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move J2
    expect: { ghoul: { corners: 2 } }

  - name: A corner out of order earns nothing
    position:
      monsters:
        Ghoul: { at: F6, speed: 4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move J7
    expect: { ghoul: { corners: 1 } }

  - name: Any square of the path counts
    position:
      monsters:
        Ghoul: { at: H2, speed: 4 }
        Hag: { seat: 1, at: A8 }
    play:
      - ghoul move I5
    expect: { ghoul: { at: I5, corners: 2 } }

  - name: One move can take two corners in order
    position:
      monsters:
        Ghoul: { at: I3 }
        Hag: { seat: 1, at: A8 }
    play:
      - ghoul move J6
    expect: { ghoul: { corners: 3 } }

  - name: The first back with every token wins, whatever the points
    position:
      monsters:
        Ghoul: { at: B6, corners: 4 }
        Hag: { seat: 1, at: L5, victims: 9 }
    play:
      - ghoul move B3
    expect: { winners: [0] }

  - name: The race is won on entering, before a victim at the end of the move is taken
    position:
      victims: [B2]
      monsters:
        Ghoul: { at: B6, corners: 4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move B2
    expect: { winners: [0], ghoul: { at: B3 }, victims: [Jogger B2] }

  - name: Coming back early wins nothing
    position:
      monsters:
        Ghoul: { at: E5, corners: 3, speed: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move C3
    expect: { winners: null, ghoul: { corners: 3 } }

  - name: Being shoved in counts
    position:
      monsters:
        Ghoul: { at: H2, attack: 10 shove }
        Hag: { seat: 1, at: I2 }
    play:
      - ghoul close:shove hag
      - [3, 3]
      - J2
    expect: { hag: { corners: 2 } }

  - name: A racer has one action, whatever the build total
    position:
      points: 500
      monsters:
        Ghoul: { at: E4 }
        Hag: { seat: 1, at: L5 }
    play:
      - expect: { actions-left: 1 }
      - ghoul move F4
      - refuse: [ghoul]

  - name: Each minion has its own action, and earns no token
    rules: { round-initiative: off }
    position:
      points: 100
      victims: [F4]
      crypts: [[one-of-us]]
      monsters:
        Ghoul: { at: E4, speed: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move F4 one-of-us:ghoul G3 end-turn end-turn
      - expect: { actions-left: 2 }
      - slasher-minion-1 move J2
      - ghoul move F5
    expect: { ghoul: { at: F5, corners: 1 } }

  - name: Everyone starts in the first corner, in initiative order
    position:
      start: set-up
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
        Imp: { seat: 2 }
    play:
      - [1, 2]
      - [5, 5]
      - [3, 3]
      - expect: { order: [1, 2, 0], prompt: deploy, seat: 1 }
      - refuse: [J1]
      - A1
      - refuse: [A1]
      - offer: [C3]

  - name: The last racer left must still finish
    rules: { no-rest-for-the-wicked: off }
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, clicks: 1 }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { winners: null, scores: [0, 0] }

  - name: With no racer left it is a draw
    rules: { no-rest-for-the-wicked: off }
    position:
      monsters:
        Ghoul: { at: D4, clicks: 1 }
        Hag: { seat: 1, at: E4, clicks: 1, defense: 16 acid-blood }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { winners: [] }

  - name: At the round limit, tokens come first
    position:
      rounds: 2
      monsters:
        Ghoul: { at: I2 }
        Hag: { seat: 1, at: F8, corners: 2 }
    play:
      - end-turn end-turn
    expect: { winners: [1] }

  - name: Then the real distance to the next corner
    position:
      rounds: 2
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
        walls: [I1:I4 east, H4:I4 south, H1:H4 west]
      monsters:
        Ghoul: { at: I2 }
        Hag: { seat: 1, at: G5 }
    play:
      - end-turn end-turn
    expect: { winners: [1] }

  - name: A second monster is refused
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: A8 }
    refused: one monster each

  - name: Corner 4 earns nothing from a racer that has not been to corner 3
    position:
      monsters:
        Ghoul: { at: E7, corners: 2, speed: 3 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move B7
    expect: { ghoul: { corners: 2 } }

  - name: A racer that is shoved over the line wins
    position:
      monsters:
        Ghoul: { at: E2, attack: 10 shove }
        Hag: { seat: 1, at: D2, corners: 4 }
    play:
      - ghoul close:shove hag
      - [3, 3]
      - C2
    expect: { winners: [1] }

  - name: A possessed racer's token is its own player's
    position:
      monsters:
        Ghoul: { at: G4, attack: 10 possess }
        Hag: { seat: 1, at: H4, tokens: 2 }
    play:
      - ghoul close:possess hag
      - [3, 3]
      - move J3
      - refuse: [hag]
    expect: { hag: { corners: 2 }, ghoul: { corners: 1 } }
