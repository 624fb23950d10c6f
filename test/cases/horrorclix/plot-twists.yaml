version: 1
game: horrorclix
cases:
  - name: Run for It stops a slaying, moves the victim, and is spent
    rule-set: base
    position:
      crypts: [[], [run-for-it]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4 run-for-it:ghoul
      - refuse: [J4]
      - I4
    expect: { ghoul: { at: E4, victims: 0 }, victims: [Jogger I4], crypts: [[], []] }

  - name: Passing keeps the card
    rule-set: base
    position:
      crypts: [[], [run-for-it]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4 pass
    expect: { ghoul: { victims: 1 }, crypts: [[], [run-for-it]] }

  - name: Fight Back works on a 4
    rule-set: base
    position:
      crypts: [[], [fight-back]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4 fight-back:ghoul
      - [4]
    expect: { ghoul: { at: D4, click: 2, victims: 0 } }

  - name: Fight Back fails on a 3
    rule-set: base
    position:
      crypts: [[], [fight-back]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4 fight-back:ghoul
      - [3]
    expect: { ghoul: { at: E4, click: 1, victims: 1 }, crypts: [[], []] }

  - name: Blind Panic stops a rescue
    rule-set: base
    position:
      crypts: [[], [blind-panic]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4, classes: [Guardian] }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4 blind-panic:ghoul G4
    expect: { ghoul: { victims: 0 }, victims: [Jogger G4] }

  - name: Mistaken Identity hurts a rescuer
    rule-set: base
    position:
      crypts: [[], [mistaken-identity]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4, classes: [Guardian] }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4 mistaken-identity:ghoul
      - [4]
    expect: { ghoul: { at: D4, click: 2, victims: 0 } }

  - name: Tainted Blood hurts, but does not stop the slaying
    rule-set: base
    position:
      crypts: [[], [tainted-blood]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4 tainted-blood:ghoul
    expect: { ghoul: { click: 3, victims: 1 } }

  - name: Tainted Blood that kills saves the victim, and scores
    rule-set: base
    position:
      crypts: [[], [tainted-blood]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4, clicks: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4 tainted-blood:ghoul
    expect: { victims: [Jogger E4], scores: [0, 50] }

  - name: Pepper Spray adds a token
    rule-set: base
    position:
      crypts: [[], [pepper-spray]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4 pepper-spray:ghoul
    expect: { ghoul: { tokens: 2, victims: 1 } }

  - name: Stampede moves two more victims, each once
    rule-set: base
    position:
      crypts: [[stampede]]
      victims: [E5, F5, G5, H5]
      start: suspense
      monsters:
        Ghoul: { at: A1 }
        Hag: { seat: 1, at: L5 }
    play:
      - play:stampede victim-1 E3
      - refuse: [victim-1]
      - victim-2 F3 victim-3 G3
    expect: { victims: [Jogger E3, Jogger F3, Jogger G3, Jogger H5], prompt: figure }

  - name: Twist of Fate has a hit rerolled
    rule-set: base
    position:
      crypts: [[], [twist-of-fate]]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul close hag
      - [6, 6]
      - twist-of-fate:ghoul
      - [1, 2]
    expect: { hag: { click: 1 } }

  - name: Twist of Fate undoes a critical miss
    rule-set: base
    position:
      crypts: [[twist-of-fate]]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul close hag
      - [1, 1]
      - twist-of-fate:ghoul
      - [3, 3]
    expect: { hag: { click: 3 }, ghoul: { click: 1 } }

  - name: Burst of Speed adds 2 to one move
    rule-set: base
    position:
      crypts: [[burst-of-speed]]
      monsters:
        Ghoul: { at: A1, speed: 4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move
      - refuse: [F1]
      - play:burst-of-speed
      - refuse: [H1]
      - G1
    expect: { ghoul: { at: G1, speed: 4 } }

  - name: Grasping Roots gives a token on a 4
    rule-set: base
    position:
      crypts: [[], [grasping-roots]]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move C4 grasping-roots:ghoul
      - [4]
    expect: { ghoul: { tokens: 2 } }

  - name: Grasping Roots fails on a 3
    rule-set: base
    position:
      crypts: [[], [grasping-roots]]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move C4 grasping-roots:ghoul
      - [3]
    expect: { ghoul: { tokens: 1 } }

  - name: Bear Trap hurts and holds on a 5
    rule-set: base
    position:
      crypts: [[], [bear-trap]]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move C4 bear-trap:ghoul
      - [5]
    expect: { ghoul: { tokens: 2, click: 2 } }

  - name: Second Wind heals 1
    rule-set: base
    position:
      crypts: [[second-wind]]
      start: turn-start
      monsters:
        Ghoul: { at: A4, click: 4 }
        Hag: { seat: 1, at: L5 }
    play:
      - second-wind:ghoul
    expect: { ghoul: { click: 3 } }

  - name: Shake It Off clears tokens in time to act
    rule-set: base
    position:
      crypts: [[shake-it-off]]
      start: turn-start
      monsters:
        Ghoul: { at: A4, tokens: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - shake-it-off:ghoul
      - ghoul move B4
    expect: { ghoul: { at: B4, tokens: 1 } }

  - name: One of Us makes a Slasher
    rule-set: base
    position:
      crypts: [[one-of-us]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4 one-of-us:ghoul
      - refuse: [done]
      - F4
    expect: { slasher-minion-1: { speed: 5, attack: 9, defense: 14, damage: 1, range: 0 } }

  - name: Sworn In makes a Guardian
    rule-set: base
    position:
      crypts: [[sworn-in]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4, classes: [Guardian] }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4 sworn-in:ghoul F4
    expect: { guardian-minion-1: { speed: 5, attack: 7, defense: 13, damage: 1, range: 4 } }

  - name: The first opponent clockwise has priority, and a later card is kept once the cause is gone
    rule-set: base
    position:
      crypts: [[], [run-for-it], [fight-back]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: L8, seat: 2 }
    play:
      - ghoul move E4
      - { seat: 2, answer: "fight-back:ghoul" }
      - { seat: 1, answer: "run-for-it:ghoul" }
      - G4
    expect: { crypts: [[], [], [fight-back]] }

  - name: If a card fails, later players are asked again, but nobody plays two
    rule-set: base
    position:
      crypts: [[], [fight-back, run-for-it], [pepper-spray]]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: L8, seat: 2 }
    play:
      - ghoul move E4
      - { seat: 1, answer: "fight-back:ghoul" }
      - { seat: 2, answer: "pass" }
      - [1]
      - expect: { prompt: victim-twist, seat: 2 }
      - pepper-spray:ghoul
    expect: { ghoul: { victims: 1, tokens: 2 }, crypts: [[], [run-for-it], []] }

  - name: A player with no such card is asked all the same
    rule-set: base
    position:
      crypts: [[], [stampede]]
      twists: [run-for-it]
      victims: [E4]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4
      - refuse: ["run-for-it:ghoul"]
      - pass
    expect: { ghoul: { victims: 1 } }

  - name: A phase takes one card
    rule-set: base
    position:
      start: turn-start
      crypts: [[second-wind, shake-it-off]]
      monsters:
        Ghoul: { at: A4, click: 4, tokens: 1 }
        Hag: { seat: 1, at: L5 }
    play:
      - second-wind:ghoul
    expect: { prompt: figure, crypts: [[shake-it-off], []] }
