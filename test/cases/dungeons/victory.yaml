version: 1
game: dungeons
cases:
  - name: "Worked example: 150 and 100 beat 200, since 300 died with a Hero"
    position:
      figures:
        hero: { seat: 0, at: A1, gold: 150 }
        ally: { seat: 0, status: out, gold: 100 }
        rival: { seat: 1, status: out, gold: 200 }
        rival-2: { seat: 1, at: A2, gold: 300, clicks: 1 }
      seats: [{ exit: A1, chests: 1 }, {}]
    play:
      - hero break-away
      - [4]
      - close rival-2
      - [3, 4]
      - end-turn end-turn hero leave
    expect: { gold: [250, 200], winners: [0] }
  - name: A tie goes to the team with more points left
    position:
      figures:
        hero: { seat: 0, at: A1, gold: 100 }
        rival: { seat: 1, status: out, gold: 100, points: 21 }
      seats: [{ exit: A1 }, {}]
    play:
      - hero leave
    expect: { winners: [1] }
  - name: Or is a draw
    position:
      figures:
        hero: { seat: 0, at: A1, gold: 100 }
        rival: { seat: 1, status: out, gold: 100 }
      seats: [{ exit: A1 }, {}]
    play:
      - hero leave
    expect: { winners: [] }
  - name: The monster seat wins if no gold gets out
    position:
      figures:
        hero: { seat: 0, at: A1, gold: 300, clicks: 1 }
        orc: { at: A2 }
      start: spawn
    play:
      - orc close hero
      - [3, 4]
    expect: { winners: [1] }
