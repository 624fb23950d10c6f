version: 1
game: dungeons
cases:
  - name: A hindered line to it is blocked, and a clear one is not
    position:
      figures:
        hero: { seat: 0, at: A1, range: 8 }
        orc: { at: D1, speed: 8 stealth }
        rat: { at: A3, speed: 8 stealth }
      dungeon: { terrain: [".%..", "....", "...."] }
    play:
      - hero shoot
      - offer: [rat]
      - refuse: [orc]
  - name: On a tile with cover it converts only adjacent tokens
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 stealth }
        orc: {}
      dungeon: { terrain: [":...."] }
      tokens: [{ at: E1, colour: blue }]
    play:
      - hero move C1
      - expect: { tokens: [E1] }
      - move D1
      - [1, 2]
    expect: { orc: { at: E1 } }
  - name: On a bare tile it converts them like anybody
    position:
      figures:
        hero: { seat: 0, at: E3, speed: 8 stealth }
        orc: {}
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      tokens: [{ at: K1, colour: blue }]
    play:
      - hero move F3
      - [1, 2]
    expect: { tokens: [] }
  - name: It adds 2 to disarm
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 8 stealth }
      chests: { box: { at: C2, trap: exposed, traps: [{ name: Needle, disarm: 8 }] } }
    play:
      - hero disarm box
      - [3, 3]
    expect: { events: [{ type: disarm, disarmed: true }] }
