version: 1
game: dungeons
cases:
  - name: It and an adjacent friend have 1 more point, and a distant one has not
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 forced-march }
        ally: { seat: 0, at: A2 }
        third: { seat: 0, at: A8 }
    play:
      - ally move B2
      - expect: { ally: { points: 8 } }
      - done third move B8
      - expect: { third: { points: 7 } }
      - done hero move B1
    expect: { hero: { points: 8 } }
  - name: Two do not stack
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 forced-march }
        ally: { seat: 0, at: A2, speed: 8 forced-march }
    play:
      - hero move B1
    expect: { hero: { points: 8 } }
