version: 1
game: dungeons
cases:
  - name: "Worked example: four across and one down is 5 squares, beyond range 4"
    position:
      figures:
        hero: { seat: 0, at: A1, range: 4 }
        orc: { at: E2 }
    play:
      - hero
      - refuse: [shoot]
  - name: A true diagonal crosses one square a step
    position:
      figures:
        hero: { seat: 0, at: A1, range: 3 }
        orc: { at: D4 }
    play:
      - hero shoot
      - offer: [orc]
  - name: Figures, walls and shadows block it
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8 }
        ally: { seat: 0, at: B1 }
        orc: { at: E1 }
        rat: { at: A5 }
        bat: { at: E5 }
      dungeon: { terrain: [".....", ":....", "..#..", ".....", "....."] }
    play:
      - hero
      - refuse: [shoot]
  - name: Chests, tokens, water and crevasses do not
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8 }
        orc: { at: G1 }
      dungeon: { terrain: ["..~X..."], chambers: [A1:D1, E1:G1] }
      chests: { box: { at: B1 } }
      tokens: [{ at: E1 }]
    play:
      - hero shoot
      - offer: [orc]
  - name: Nobody shoots from beside an enemy
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8 }
        orc: { at: A2 }
        rat: { at: E1 }
    play:
      - hero
      - refuse: [shoot]
  - name: Nor at a target beside a friend
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8 }
        ally: { seat: 0, at: E2 }
        orc: { at: E1 }
    play:
      - hero
      - refuse: [shoot]
