version: 1
game: dungeons
cases:
  - name: A shut door blocks movement and fire
    position:
      figures:
        hero: { seat: 0, at: A2, range: 8 }
        orc: { at: G2 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
    play:
      - hero
      - refuse: [shoot]
      - move
      - refuse: [D2]
  - name: A wooden door opens for 2, stays open, and shuts for 1
    position:
      figures:
        hero: { seat: 0, at: C2 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
    play:
      - hero open C2|D2 move D2
      - expect: { hero: { points: 5 }, doors: { "C2|D2": open } }
      - shut C2|D2
    expect: { hero: { points: 4 }, doors: { "C2|D2": shut } }
  - name: An iron door shuts behind whoever uses it
    position:
      figures:
        hero: { seat: 0, at: C2 }
      dungeon: { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], iron-doors: ["C2|D2"] }
    play:
      - hero open C2|D2
      - refuse: [shut]
      - move E2
    expect: { doors: { "C2|D2": shut } }
  - name: Or when the activation ends
    position:
      figures:
        hero: { seat: 0, at: C2 }
      dungeon: { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], iron-doors: ["C2|D2"] }
    play:
      - hero open C2|D2 done
    expect: { doors: { "C2|D2": shut } }
  - name: Wood has defence 10, and once destroyed never shuts
    position:
      figures:
        hero: { seat: 0, at: C2, attack: 6 }
        ally: { seat: 0, at: D2 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
    play:
      - hero close C2|D2
      - [2, 2]
      - expect: { doors: { "C2|D2": broken } }
      - ally
      - refuse: [shut]
  - name: Iron has defence 15
    position:
      figures:
        hero: { seat: 0, at: C2 }
        ally: { seat: 0, at: D2 }
      dungeon: { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], iron-doors: ["C2|D2"] }
    play:
      - hero close C2|D2
      - [3, 3]
      - expect: { doors: { "C2|D2": shut } }
      - ally close C2|D2
      - [3, 4]
    expect: { doors: { "C2|D2": broken } }
  - name: Magic Blast breaks one from a distance, and a plain shot cannot
    position:
      figures:
        hero: { seat: 0, at: A2, range: 8, attack: 8 magic-blast }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
    play:
      - hero
      - refuse: [shoot]
      - magic-blast C2|D2
      - [1, 2]
    expect: { doors: { "C2|D2": broken } }
  - name: Flame/Lightning also burns whoever stands behind it
    position:
      figures:
        hero: { seat: 0, at: A2, range: 8, attack: 8 flame-lightning }
        orc: { at: D2 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
    play:
      - hero flame-lightning C2|D2
      - [3, 4]
    expect: { doors: { "C2|D2": broken }, orc: { click: 2 } }
  - name: Shockwave also hits friends
    position:
      figures:
        hero: { seat: 0, at: A2, range: 8, attack: 8 shockwave }
        ally: { seat: 0, at: B2 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
    play:
      - hero shockwave C2|D2
      - [3, 4]
      - [1]
    expect: { doors: { "C2|D2": broken }, ally: { click: 1 } }
