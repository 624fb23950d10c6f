version: 1
game: dungeons
cases:
  - name: Its attack is free, and it moves on if nobody is then adjacent
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 4 charge }
        orc: { at: D1, clicks: 2 }
    play:
      - hero move C1 close orc
      - [3, 4]
      - move E1
    expect: { hero: { at: E1, points: 0 } }
  - name: With an enemy still adjacent, it stops
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 charge }
        orc: { at: D1 }
    play:
      - hero move C1 close orc
      - [3, 4]
    expect: { activated: null }
  - name: It goes 4 more squares, the last beside an enemy, and no further
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 4 charge }
        orc: { at: J1, clicks: 2 }
    play:
      - hero charge
      - refuse: [F1]
      - E1 move I1 close orc
      - [3, 4]
      - refuse: [move, charge]
  - name: Not if it has been beside an enemy
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 8 charge }
        orc: { at: C2 }
    play:
      - hero break-away
      - [6]
      - move A2
      - refuse: [charge]
  - name: "Charge and Pole Arm: the click lands, and there is no attack"
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 charge }
        orc: { at: D1, defense: 15 pole-arm }
    play:
      - hero move C1
    expect: { hero: { click: 1 }, orc: { click: 0 }, activated: null }
