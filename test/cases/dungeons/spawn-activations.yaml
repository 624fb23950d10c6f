version: 1
game: dungeons
cases:
  - name: A fresh die each turn, shared by Spawn and tokens
    position:
      figures:
        hero: { seat: 0, at: A3 }
        orc: { at: K1 }
        rat: { at: K2 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      tokens: [{ at: K5 }]
    play:
      - end-turn
      - [2]
      - orc done token-1 J5
      - refuse: [rat]
      - end-turn end-turn
      - [5]
    expect: { activations: 5 }
  - name: A d3 for small games
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: K1 }
    rules: { spawn-activations: { die: d3 } }
    play:
      - end-turn
      - [5]
    expect: { activations: 3 }
  - name: A victim moves at its printed speed
    position:
      figures:
        hero: { seat: 0, at: A8 }
      start: spawn
      victim-pool: [{ name: Cook, speed: 3 }]
      victims: [{ at: A1, face-up: true }]
    play:
      - victim-1
      - offer: [D1]
      - refuse: [E1]
