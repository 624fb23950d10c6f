version: 1
game: dungeons
cases:
  - name: No leaving without a chest
    position:
      figures:
        hero: { seat: 0, at: A1 }
      seats: [{ exit: A1 }, { plays: monsters }]
      chests: { box: { at: H8 } }
    play:
      - hero
      - refuse: [leave]
  - name: Only by its own exit
    position:
      figures:
        hero: { seat: 0, at: A1 }
        ally: { seat: 0, at: B1 }
      seats: [{ exit: B1, chests: 1 }, { plays: monsters }]
      chests: { box: { at: H8 } }
    play:
      - hero
      - refuse: [leave]
      - done ally leave
    expect: { ally: { status: out } }
  - name: With no chest left, anybody may leave
    position:
      figures:
        hero: { seat: 0, at: A1 }
      seats: [{ exit: A1 }, { plays: monsters }]
    play:
      - hero
      - offer: [leave]
  - name: Leaving costs 1 point, so a Hero that arrives with none must wait
    position:
      seats: [{ exit: A1, chests: 1 }, { plays: monsters }]
      figures:
        hero: { seat: 0, at: E1, speed: 4 }
    play:
      - hero move A1
      - refuse: [leave]
  - name: A Hero next to an enemy must break away first
    position:
      seats: [{ exit: A1, chests: 1 }, { plays: monsters }]
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: B1 }
    play:
      - hero
      - refuse: [leave]
      - break-away
      - [4]
      - leave
    expect: { hero: { status: out } }
  - name: Even when its exit is the only way left to go
    position:
      seats: [{ exit: A1, chests: 1 }, { plays: monsters }]
      dungeon: { terrain: ["......"] }
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: B1 }
    play:
      - hero break-away
      - [4]
      - leave
    expect: { hero: { status: out } }
