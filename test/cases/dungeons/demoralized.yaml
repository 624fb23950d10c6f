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
  - name: Healing and theft are close attacks too
    position:
      seats: [{}, {}]
      dungeon: { terrain: ["..."] }
      figures:
        hero: { seat: 0, at: A1, click: 1, attack: 8 healing, damage: 2 demoralized }
        rival: { seat: 1, at: B1 }
    play:
      - hero
      - refuse: [close, healing, steal]
