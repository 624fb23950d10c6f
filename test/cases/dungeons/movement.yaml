version: 1
game: dungeons
cases:
  - name: "Worked example: clear, diagonally onto hindering and into water leaves 3 of 10, too few to attack"
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 10 }
        orc: { at: E2 }
      dungeon: { terrain: ["..###", "#.%~."] }
    play:
      - hero move D2
      - expect: { hero: { at: D2, points: 3 } }
      - refuse: [close]
  - name: A diagonal step costs 1 more
    position:
      figures:
        hero: { seat: 0, at: A1 }
    play:
      - hero move C3
    expect: { hero: { points: 4 } }
  - name: It cannot go further than its points
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 3 }
    play:
      - hero move
      - offer: [D1, C2]
      - refuse: [E1, C3]
  - name: Walls and crevasses cannot be entered
    position:
      figures:
        hero: { seat: 0, at: A1 }
      dungeon: { terrain: [".X..", ".#.."] }
    play:
      - hero move
      - offer: [A2]
      - refuse: [B1, B2, C1]
  - name: Crossing a chest costs 3 and the square beyond, and nobody stops on one
    position:
      figures:
        hero: { seat: 0, at: A1 }
      dungeon: { terrain: ["...."] }
      chests: { box: { at: B1 } }
    play:
      - hero move
      - refuse: [B1]
      - C1
    expect: { hero: { points: 4 } }
  - name: Coming in costs the entrance square
    position:
      figures:
        hero: { seat: 0 }
      dungeon: { terrain: ["~..."] }
      seats: [{ entrance: A1 }, { plays: monsters }]
    play:
      - hero move B1
    expect: { hero: { at: B1, points: 4 } }
  - name: A move stops beside a newly met enemy
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: C2 }
      dungeon: { terrain: [".....", "##.##"] }
    play:
      - hero move
      - offer: [B1]
      - refuse: [C1, D1]
