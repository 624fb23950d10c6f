version: 1
game: dungeons
cases:
  - name: It has 4 more points, shoots free, and moves on, with no second attack
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 6 bound, range: 6 }
        orc: { at: D1 }
    play:
      - hero shoot orc
      - [3, 4]
      - expect: { hero: { points: 10 }, orc: { click: 2 } }
      - refuse: [shoot]
      - move C1
      - refuse: [close]
  - name: Beside an enemy it has no more points, but fails to break away only on 1
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 6 bound }
        orc: { at: C2 }
    play:
      - hero break-away
      - [2]
      - offer: [move]
    expect: { hero: { points: 4 } }
