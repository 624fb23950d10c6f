version: 1
game: dungeons
cases:
  - name: It moves a friend 5 squares over any terrain, and neither acts again
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 magic-levitation }
        ally: { seat: 0, at: B1 }
      dungeon: { terrain: ["..~X%...."] }
      extra: 1
    play:
      - hero magic-levitation ally
      - refuse: [H1, D1]
      - G1
      - refuse: [ally, hero]
    expect: { ally: { at: G1 } }
  - name: It reaches 4 squares
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 magic-levitation }
        orc: { at: E1 }
        rat: { at: A6 }
    play:
      - hero magic-levitation
      - offer: [orc]
      - refuse: [rat, hero]
  - name: Or as far as the setting says
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 magic-levitation }
        orc: { at: C1 }
    rules: { magic-levitation: { reach: 1 } }
    play:
      - hero
      - refuse: [magic-levitation]
  - name: A levitated Spawn cannot be run later in that turn
    position:
      figures:
        hero: { seat: 0, at: A3, speed: 8 magic-levitation }
        rival: { seat: 1, at: K5 }
        orc: { at: D3 }
        rat: { at: K1 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      seats: [{}, {}]
    play:
      - hero magic-levitation orc H3 end-turn
      - [6]
      - offer: [rat]
      - refuse: [orc]
  - name: Never through a shut door
    position:
      figures:
        hero: { seat: 0, at: A2, speed: 8 magic-levitation }
        orc: { at: C2 }
      dungeon:
        { terrain: ["...#...", ".......", "...#..."], chambers: [A1:C3, D1:G3], wooden-doors: ["C2|D2"] }
    play:
      - hero magic-levitation orc
      - offer: [C1]
      - refuse: [D2]
  - name: Nor through a figure
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 magic-levitation }
        ally: { seat: 0, at: B1 }
        second: { seat: 0, at: D1 }
      dungeon: { terrain: ["......"] }
    play:
      - hero magic-levitation ally
      - offer: [C1]
      - refuse: [E1]
