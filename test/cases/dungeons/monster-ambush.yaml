version: 1
game: dungeons
cases:
  - name: In hindering it has 1 more attack and damage
    position:
      figures:
        hero: { seat: 0, at: A1, monster: true, attack: 8 ambush }
        orc: { at: B1 }
      dungeon: { terrain: ["%."] }
    play:
      - hero close orc
      - [3, 3]
    expect: { orc: { click: 3 } }
