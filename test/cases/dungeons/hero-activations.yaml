version: 1
game: dungeons
cases:
  - name: One for each Hero that is not eliminated
    position:
      figures:
        hero: { seat: 0, at: A1 }
        ally: { seat: 0, at: A2 }
        third: { seat: 0, status: eliminated }
      start: turn-start
    expect: { activations: 2 }
  - name: A Hero brought back brings its activation, from the next turn
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 2 necromancy }
        ally: { seat: 0, status: eliminated }
      start: turn-start
    play:
      - hero necromancy ally
      - [1]
      - A2
      - expect: { activations: 0 }
      - end-turn
    expect: { activations: 2 }
  - name: The Heroes move first
    position:
      figures:
        hero: { seat: 0 }
        orc: { points: 100 }
      start: set-up
      tokens: [{ at: D1 }]
      seats: [{ entrance: A1, exit: A1 }, { plays: monsters }]
      dungeon: { terrain: ["...."], entrances: [A1] }
    expect: { active: 0, phase: heroes, round: 1 }
