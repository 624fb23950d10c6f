version: 1
game: dungeons
cases:
  - name: It takes 1 less, even down to nothing
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 1 }
        orc: { at: C2, monster: true, defense: 15 unstoppable }
    play:
      - hero close orc
      - [3, 4]
    expect: { orc: { click: 0 } }
