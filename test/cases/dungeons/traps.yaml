version: 1
game: dungeons
cases:
  - name: "Worked example: trap 2 needs 8, a slow 3 and 3 disarms it, and the last 4 points open the chest"
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 10 }
      chests: { box: { at: C3, traps: [blank, { name: Needle, disarm: 8 }] } }
    play:
      - hero
      - refuse: [loot, disarm]
      - expose box
      - [2]
      - expect: { hero: { points: 10 } }
      - refuse: [loot]
      - disarm-slowly box
      - [3, 3]
      - expect: { hero: { points: 4 }, box: { trap: safe } }
      - loot box keep
    expect: { hero: { gold: 100, points: 0 } }
  - name: A blank needs no disarming
    position:
      figures:
        hero: { seat: 0, at: B2 }
      chests: { box: { at: C2, traps: [{ name: Needle, disarm: 8 }] } }
    play:
      - hero expose box
      - [6]
      - offer: [loot]
      - refuse: [disarm]
  - name: An H trap hits only that Hero, whose abilities do not help
    position:
      figures:
        hero: { seat: 0, at: B2, defense: 15 invulnerability }
        ally: { seat: 0, at: C3 }
      chests:
        {
          box:
            {
              at: C2,
              trap: exposed,
              traps: [{ name: Blade, disarm: 8, attack: { type: H, value: 9, damage: 3 } }],
            },
        }
    play:
      - hero disarm box
      - [3, 4]
      - [3, 3]
      - expect: { hero: { click: 3, points: 5 }, ally: { click: 0 } }
      - offer: [loot]
  - name: A T trap hits both tiles with one roll, whatever the line
    position:
      figures:
        hero: { seat: 0, at: E3 }
        ally: { seat: 0, at: A1, defense: 16 }
        orc: { at: K1 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      chests:
        {
          box:
            {
              at: F3,
              trap: exposed,
              traps: [{ name: Gas, disarm: 8, attack: { type: T, value: 9, damage: 1 } }],
            },
        }
    play:
      - hero disarm box
      - [1, 2]
      - [3, 3]
    expect: { hero: { click: 1 }, ally: { click: 0 }, orc: { click: 1 } }
  - name: And no other tile
    position:
      figures:
        hero: { seat: 0, at: B3 }
        orc: { at: K1 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      chests:
        {
          box:
            {
              at: A3,
              trap: exposed,
              traps: [{ name: Gas, disarm: 8, attack: { type: T, value: 9, damage: 1 } }],
            },
        }
    play:
      - hero disarm box
      - [1, 2]
      - [6, 6]
    expect: { hero: { click: 1 }, orc: { click: 0 } }
  - name: An R trap has a range, and every figure but the opener blocks it
    position:
      figures:
        hero: { seat: 0, at: B1 }
        ally: { seat: 0, at: C1 }
        third: { seat: 0, at: D1 }
        orc: { at: A4 }
        rat: { at: E5 }
      chests:
        {
          box:
            {
              at: A1,
              trap: exposed,
              traps: [{ name: Darts, disarm: 8, attack: { type: R, value: 9, damage: 1, range: 3 } }],
            },
        }
    play:
      - hero disarm box
      - [1, 2]
      - [3, 3]
    expect:
      { hero: { click: 1 }, ally: { click: 1 }, third: { click: 0 }, orc: { click: 1 }, rat: { click: 0 } }
  - name: Its Spawn appear first, and need a higher total to be hurt
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { points: 15 }
        rat: { points: 10, defense: 14, clicks: 1 }
      chests:
        {
          box:
            {
              at: C2,
              trap: exposed,
              traps:
                [
                  {
                    name: Nest,
                    disarm: 8,
                    spawn: { count: 2, cap: 25 },
                    attack: { type: T, value: 9, damage: 1 },
                  },
                ],
            },
        }
    play:
      - hero disarm box
      - [1, 2]
      - { seat: 1, refuse: F2, answer: D2 E2 }
      - [3, 3]
    expect: { hero: { click: 1 }, orc: { at: D2, click: 0 }, rat: { status: pool } }
  - name: A token or a victim in the area converts first
    position:
      figures:
        hero: { seat: 0, at: E3, defense: 20 limited-invisibility }
        orc: { defense: 14 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      tokens: [{ at: K1, colour: blue }]
      victim-pool: [{ name: Cook, speed: 3 }]
      victims: [{ at: K5 }]
      chests:
        {
          box:
            {
              at: F3,
              trap: exposed,
              traps: [{ name: Gas, disarm: 8, attack: { type: T, value: 9, damage: 2 } }],
            },
        }
    play:
      - hero disarm box
      - [1, 2]
      - [1, 2]
      - [3, 3]
    expect:
      {
        orc: { at: K1, click: 2 },
        events: [{ type: converted }, { type: victim-revealed }, { type: trap-attack }],
      }
  - name: An H trap is a close attack, so a natural 12 hits any defence for 1 more
    position:
      figures:
        hero: { seat: 0, at: B2, defense: 20 }
      chests:
        box:
          {
            at: C2,
            trap: exposed,
            traps: [{ name: Blade, disarm: 8, attack: { type: H, value: 7, damage: 2 } }],
          }
    play:
      - hero disarm box
      - [3, 4]
      - [6, 6]
    expect: { hero: { click: 3 } }
  - name: And a natural 2 misses
    position:
      figures:
        hero: { seat: 0, at: B2, defense: 11 }
      chests:
        box:
          {
            at: C2,
            trap: exposed,
            traps: [{ name: Blade, disarm: 8, attack: { type: H, value: 11, damage: 2 } }],
          }
    play:
      - hero disarm box
      - [3, 4]
      - [1, 1]
    expect: { hero: { click: 0 } }
  - name: Gas has no criticals
    position:
      figures:
        hero: { seat: 0, at: B2, defense: 11 }
      chests:
        box:
          {
            at: C2,
            trap: exposed,
            traps: [{ name: Gas, disarm: 8, attack: { type: T, value: 11, damage: 2 } }],
          }
    play:
      - hero disarm box
      - [3, 4]
      - [1, 1]
    expect: { hero: { click: 2 } }
  - name: A Spawn that died marked comes out of a trap unmarked
    position:
      start: spawn
      seats: [{}, {}]
      dungeon: { terrain: ["............", "............", "............"], chambers: [A1:F3, G1:L3] }
      figures:
        hero: { seat: 0, at: A1 }
        rival: { seat: 1, at: K1, defense: 15 pole-arm }
        orc: { at: H1, clicks: 1 }
      chests:
        box: { at: L1, trap: exposed, traps: [{ name: Bell, disarm: 8, spawn: { count: 1, cap: 20 } }] }
    play:
      - orc move J1
      - expect: { orc: { status: pool } }
      - end-turn rival disarm box
      - [3, 4]
      - L2
    expect: { orc: { at: L2 }, marked: [] }
