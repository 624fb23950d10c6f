version: 1
game: horrorclix
cases:
  - name: It stays on its first skull, without action tokens, keeping what it has won
    position:
      monsters:
        Ghoul: { at: D4, damage: 5 }
        Hag: { seat: 1, at: E4, click: 5, tokens: 2, victims: 1, corners: 3 }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { hag: { status: dead, at: E4, click: 7, tokens: 0, victims: 1, corners: 3 } }

  - name: It heals 1, rises, and acts at once
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, click: 6 }
    play:
      - ghoul close hag
      - [3, 3]
      - end-turn
      - rise
      - hag move H4
    expect: { hag: { status: alive, click: 6, at: H4 } }

  - name: Staying dead, it has a suspense phase and no action, and heals again
    rules: { round-initiative: off }
    position:
      victims: [H8]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, click: 6 }
    play:
      - ghoul close hag
      - [3, 3]
      - end-turn
      - stay-dead
      - victim-1 H7
      - refuse: [hag]
      - end-turn
      - skip end-turn
      - rise
    expect: { hag: { status: alive, click: 5 }, victims: [Jogger H7] }

  - name: Others pass through it, but cannot stop there or attack it
    rules: { round-initiative: off }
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, click: 6 }
    play:
      - ghoul close hag
      - [3, 3]
      - end-turn stay-dead end-turn
      - ghoul
      - refuse: [close]
      - move
      - refuse: [E4]
      - offer: [G4]

  - name: No power affects it, and its own do nothing
    rules: { round-initiative: off }
    position:
      monsters:
        Ghoul: { at: D4, damage: 2 area }
        Hag: { seat: 1, at: E4, click: 6, speed: 8 trap }
    play:
      - ghoul close hag
      - [3, 3]
      - end-turn stay-dead end-turn
    expect: { hag: { click: 6, powers: [] }, active: 0 }

  - name: A body blocks no line of fire
    rules: { round-initiative: off }
    position:
      monsters:
        Ghoul: { at: D4, range: 6 }
        Hag: { seat: 1, at: E4, click: 6 }
        Imp: { seat: 2, at: G4 }
    play:
      - ghoul close hag
      - [3, 3]
      - end-turn stay-dead end-turn end-turn
      - ghoul range
      - offer: [imp]

  - name: A body holds no door shut
    rules: { round-initiative: off }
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
        walls: [E1:E8 east]
        doors: ["E4|F4"]
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, click: 6 }
    play:
      - ghoul close hag
      - [3, 3]
      - end-turn stay-dead end-turn
      - ghoul move
      - offer: [G4]

  - name: Killed by a card on a victim, it leaves its body on the square before
    position:
      victims: [F4]
      crypts: [[], [tainted-blood]]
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
        Ghoul: { at: D4, click: 6 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move F4 tainted-blood:ghoul
    expect: { ghoul: { status: dead, at: E4, victims: 0 }, victims: [Jogger F4] }

  - name: A racer that dies in its hourglass phase is back next turn
    rules: { round-initiative: off }
    position:
      monsters:
        Ghoul: { at: D4, clicks: 1, speed: hourglass }
        Hag: { seat: 1, at: L5 }
    play:
      - end-turn
      - expect: { ghoul: { status: dead, at: D4 } }
      - end-turn rise
    expect: { ghoul: { status: alive, click: 1 } }
