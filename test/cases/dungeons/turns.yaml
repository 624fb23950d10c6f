version: 1
game: dungeons
cases:
  - name: The higher roll starts, and a tie is rolled again
    position:
      figures:
        hero: { seat: 0 }
        rival: { seat: 1 }
        orc: { points: 100 }
      seats: [{}, {}]
      start: set-up
      tokens: []
      dungeon: { terrain: ["...."], entrances: [A1, D1] }
    play:
      - [3, 3]
      - [2, 4]
      - [1, 2]
      - [2, 2]
      - { seat: 1, answer: A1 }
      - D1
    expect: { active: 1, entrances: [D1, A1] }
  - name: Heroes must come in before the turn can end
    position:
      figures:
        hero: { seat: 0 }
        ally: { seat: 0 }
      seats: [{ entrance: A1 }, { plays: monsters }]
    play:
      - refuse: [end-turn]
      - hero
      - refuse: [done]
      - move B1 done
      - refuse: [end-turn]
      - ally move C1 done
      - offer: [end-turn]
