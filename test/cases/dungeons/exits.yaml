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
