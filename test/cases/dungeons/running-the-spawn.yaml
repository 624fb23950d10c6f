version: 1
game: dungeons
cases:
  - name: A rival cannot activate Spawn on their own Hero's tile, or bring Spawn there
    position:
      figures:
        hero: { seat: 0, at: A3 }
        rival: { seat: 1, at: K5 }
        orc: { at: D1 }
        rat: { at: G3 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      seats: [{}, {}]
      start: spawn
    play:
      - refuse: [orc]
      - rat move
      - offer: [F3, H3]
      - refuse: [E3]
  - name: A rival runs the Spawn after their Heroes
    position:
      figures:
        hero: { seat: 0, at: A3 }
        rival: { seat: 1, at: K5 }
        rat: { at: G3 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      seats: [{}, {}]
    play:
      - end-turn
      - [2]
    expect: { phase: spawn, active: 0, activations: 2 }
  - name: The monster seat goes after every team
    position:
      figures:
        hero: { seat: 0, at: A3 }
        rival: { seat: 1, at: K5 }
        rat: { at: G3 }
      seats: [{}, {}, { plays: monsters }]
    play:
      - end-turn
      - expect: { active: 1, phase: heroes }
      - end-turn
      - [4]
    expect: { active: 2, phase: spawn, activations: 4 }
  - name: A team that is not all in runs no Spawn
    position:
      figures:
        hero: { seat: 0 }
        rival: { seat: 1, at: K5 }
        rat: { at: A1 }
      seats: [{ entrance: A1 }, {}]
    play:
      - hero done end-turn
    expect: { active: 1, phase: heroes }
  - name: A player with no Heroes left still runs the Spawn
    position:
      seats: [{}, {}]
      figures:
        hero: { seat: 0, status: eliminated }
        rival: { seat: 1, at: L8 }
        orc: { at: B2 }
    play:
      - end-turn
      - [2]
      - orc move C2
    expect: { orc: { at: C2 } }
  - name: With three teams, the opponent is the player on the right
    position:
      seats: [{}, {}, {}]
      figures:
        hero: { seat: 0, at: B2 }
        second: { seat: 1, at: L8 }
        third: { seat: 2, at: L1 }
      chests:
        box:
          {
            at: C2,
            trap: exposed,
            traps: [{ name: Blade, disarm: 8, attack: { type: H, value: 9, damage: 1 } }],
          }
    play:
      - hero disarm box
      - [3, 4]
    expect: { roll: traps, seat: 2 }
