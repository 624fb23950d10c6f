version: 1
game: horrorclix
cases:
  - name: An immovable monster cannot move, but can attack
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, speed: hourglass }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul
      - refuse: [move]
      - offer: [close]

  - name: Nobody need break away from an immovable monster
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, speed: hourglass }
    play:
      - ghoul move A4
    expect: { ghoul: { at: A4 } }

  - name: An incapable monster has no action
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: hourglass }
        Hag: { seat: 1, at: E4 }
    play:
      - refuse: [ghoul]
      - offer: [end-turn]

  - name: An intangible monster cannot be attacked, and stops nobody
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, defense: hourglass }
    play:
      - ghoul
      - refuse: [close]
      - move
      - refuse: [E4]
      - L4
    expect: { ghoul: { at: L4 } }

  - name: An intangible monster blocks no line of fire
    rule-set: base
    position:
      monsters:
        Ghoul: { at: A4, range: 6 }
        Hag: { seat: 1, at: F4 }
        Imp: { at: C4, seat: 1, defense: hourglass }
    play:
      - ghoul range
      - offer: [hag]

  - name: Other damage reaches an intangible monster
    rule-set: base
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, damage: 2 area }
        Hag: { seat: 1, at: E4, defense: hourglass }
    expect: { hag: { click: 2 } }

  - name: Two hourglasses deal 1 unpreventable damage, to the active side alone
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, speed: hourglass, attack: hourglass, defense: 16 invulnerable }
        Hag: { seat: 1, at: L5, damage: hourglass }
    play:
      - end-turn
    expect: { ghoul: { click: 2 }, hag: { click: 1 } }

  - name: Hourglass powers work only while one shows
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, hourglass-powers: [area] }
        Hag: { seat: 1, at: L5, speed: hourglass, hourglass-powers: [area] }
    expect: { ghoul: { powers: [] }, hag: { powers: [area] } }
