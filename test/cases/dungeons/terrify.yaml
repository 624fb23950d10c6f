version: 1
game: dungeons
cases:
  - name: On a 2 the step is refused, costs nothing, and is barred for the turn
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: D1, defense: 15 terrify }
    play:
      - hero move C1 terrify
      - [2]
      - expect: { hero: { at: B1, points: 7 } }
      - move
      - refuse: [C1, C2]
  - name: On a 3 it goes on
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: D1, defense: 15 terrify }
    play:
      - hero move C1 terrify
      - [3]
    expect: { hero: { at: C1 } }
  - name: A figure with Terrify is immune
    position:
      figures:
        hero: { seat: 0, at: A1, defense: 15 terrify }
        orc: { at: D1, defense: 15 terrify }
    play:
      - hero move C1
    expect: { hero: { at: C1 } }
  - name: Its player may let the enemy come
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: D1, defense: 15 terrify }
    play:
      - hero move C1 skip
    expect: { hero: { at: C1 }, roll: null }
