version: 1
game: horrorclix
cases:
  - name: Acting earns no token
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move F4
    expect: { ghoul: { tokens: 0 } }

  - name: A power still gives one
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 immobilize }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul close:immobilize hag
      - [3, 3]
    expect: { hag: { tokens: 1 }, ghoul: { tokens: 0 } }

  - name: Clear needs no target, and works on a 4
    position:
      monsters:
        Ghoul: { at: D4, tokens: 1 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul clear
      - [4]
    expect: { ghoul: { tokens: 0 }, actions-left: 0 }

  - name: Clear fails on a 3, and the token stays past the turn
    position:
      monsters:
        Ghoul: { at: D4, tokens: 1 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul clear
      - [3]
      - end-turn
    expect: { ghoul: { tokens: 1 } }

  - name: With two tokens it may do nothing, and clears
    position:
      monsters:
        Ghoul: { at: D4, tokens: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - expect: { ghoul: { vulnerable: true } }
      - ghoul
      - refuse: [move, clear]
      - offer: [push]
      - end-turn
    expect: { ghoul: { tokens: 0 } }

  - name: A Push of 4 lets it act, and it keeps its tokens
    position:
      monsters:
        Ghoul: { at: D4, tokens: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul push
      - [4]
      - move G4
      - refuse: [ghoul]
      - end-turn
    expect: { ghoul: { at: G4, tokens: 2 } }

  - name: After a failed Push it may only try Clear
    position:
      monsters:
        Ghoul: { at: D4, tokens: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul push
      - [3]
      - refuse: [move]
      - clear
      - [4]
      - refuse: [ghoul]
    expect: { ghoul: { tokens: 0, at: D4 } }

  - name: A failed Push gives up the automatic clear
    position:
      monsters:
        Ghoul: { at: D4, tokens: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul push
      - [3]
      - skip
      - refuse: [ghoul]
      - end-turn
    expect: { ghoul: { tokens: 2 } }

  - name: After a Push it can Clear in a frenzy
    position:
      monsters:
        Ghoul: { at: D4, tokens: 2, victims: 1 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul push
      - [6]
      - frenzy G4 clear
      - [5]
    expect: { ghoul: { at: G4, tokens: 0 } }

  - name: It can be played in a battle, where a failed Push uses no action
    rule-set: base
    rules: { endurance: on }
    position:
      monsters:
        Ghoul: { at: D4, tokens: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul push
      - [1]
      - skip
    expect: { actions-left: 2 }

  - name: One token does not stop it, and stays while it keeps acting
    position:
      monsters:
        Ghoul: { at: D4, tokens: 1 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move F4 end-turn
    expect: { ghoul: { at: F4, tokens: 1 } }

  - name: There is no Push without two tokens
    position:
      monsters:
        Ghoul: { at: D4, tokens: 1 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul
      - refuse: [push]

  - name: Clear takes the place of a frenzy's attack
    position:
      monsters:
        Ghoul: { at: D4, tokens: 1, victims: 1 }
        Hag: { seat: 1, at: H4 }
    play:
      - ghoul frenzy G4 clear
      - [4]
      - refuse: [close]
    expect: { ghoul: { tokens: 0 }, hag: { click: 1 } }

  - name: The opponent makes the Push of an insane monster, and picks its action
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, tokens: 2, damage: 2 insanity 3 }
        Hag: { seat: 1, at: L5 }
    play:
      - [1]
      - push
      - [4]
      - expect: { seat: 1 }
      - move A4 end-turn
    expect: { ghoul: { at: A4, tokens: 2 } }
