version: 1
game: dungeons
cases:
  - name: Heroes inside after the last round are lost
    position:
      figures:
        hero: { seat: 0, at: A1, gold: 300 }
        ally: { seat: 0, status: out, gold: 50 }
      rounds: 2
    play:
      - end-turn
    expect: { hero: { status: eliminated }, gold: [50], winners: [0] }
