version: 1
game: dungeons
cases:
  - name: It heals a d6 at range, even with both beside enemies
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 magic-healing, range: 6 }
        ally: { seat: 0, at: E1, click: 6 }
        orc: { at: A2 }
        rat: { at: F1 }
    play:
      - hero magic-healing ally
      - [5, 6]
      - [4]
    expect: { ally: { click: 2 }, events: [{ type: healing-roll, defense: 19 }] }
  - name: It heals itself only by paying 4
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 magic-healing, range: 6, click: 2 }
    play:
      - hero
      - refuse: [magic-healing]
      - magic-heal-self
    expect: { hero: { click: 1 } }
  - name: It needs a line of fire
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 magic-healing, range: 6 }
        ally: { seat: 0, at: C1, click: 6 }
      dungeon: { terrain: [".#."] }
    play:
      - hero
      - refuse: [magic-healing]
