version: 1
game: dungeons
cases:
  - name: A figure starts on its marked click, which may show an ability, and heals no further
    position:
      figures:
        hero: { seat: 0, at: A1, start: 2, click: 3, defense: 15 regeneration }
        ally: { seat: 0, at: A2, start: 1, damage: 2 battle-fury }
    play:
      - hero regeneration
      - [6]
    expect: { hero: { click: 2 }, ally: { click: 1, abilities: [battle-fury] } }
  - name: A Hero starts on its level's click
    position:
      figures:
        hero: { seat: 0, at: A1, level: 1 }
        ally: { seat: 0, at: A2, level: 4 }
    expect: { hero: { click: 4 }, ally: { click: 1 } }
