version: 1
game: dungeons
cases:
  - name: It will not go next to an enemy
    position:
      figures:
        hero: { seat: 0, at: A1, damage: 2 demoralized }
        orc: { at: D1 }
    play:
      - hero move
      - offer: [B1]
      - refuse: [C1, C2]
  - name: Beside one it cannot strike, and must try to get away
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 2 demoralized }
        orc: { at: C2 }
    play:
      - hero
      - refuse: [close, done]
      - break-away
      - [1]
      - refuse: [done]
      - break-away
      - [4]
      - refuse: [done]
      - move A2
      - offer: [done]
