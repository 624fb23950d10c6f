version: 1
game: dungeons
cases:
  - name: A Hero's extra activation moves a token
    position:
      figures:
        hero: { seat: 0, at: A3 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      extra: 1
      tokens: [{ at: H3 }]
    play:
      - token-1 K3
    expect: { tokens: [K3], extra: 0, activations: 1 }
  - name: Or a minion, which only moves
    position:
      figures:
        hero: { seat: 0, at: A1 }
        imp: { at: B1, monster: true, minion: true, clicks: 1 }
      extra: 1
    play:
      - imp
      - offer: [break-away]
      - refuse: [close]
  - name: An ordinary activation does not
    position:
      figures:
        hero: { seat: 0, at: A3 }
        orc: { at: K1 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      tokens: [{ at: H3 }]
    play:
      - refuse: [token-1, orc]
  - name: The Spawn's extra is not for tokens or Heroes
    position:
      figures:
        hero: { seat: 0, at: A3 }
        orc: { at: K1 }
      dungeon:
        {
          terrain: [".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."],
          chambers: [A1:E5, F1:K5],
        }
      start: spawn
      activations: 0
      extra: 1
      tokens: [{ at: H3 }]
    play:
      - offer: [orc]
      - refuse: [token-1, hero]
