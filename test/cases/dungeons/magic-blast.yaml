version: 1
game: dungeons
cases:
  - name: Half of range 7 is 4, and nothing blocks or hinders
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 magic-blast, range: 7 }
        ally: { seat: 0, at: B1 }
        orc: { at: E1, speed: 8 stealth }
        rat: { at: G1 }
      dungeon: { terrain: ["..#%..."] }
    play:
      - hero magic-blast
      - refuse: [rat]
      - orc
      - [3, 4]
      - [6]
    expect: { orc: { click: 6 } }
  - name: It has one target, whatever its arrows
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 magic-blast, range: 8, arrows: 2 }
        orc: { at: D1 }
        rat: { at: A4 }
    play:
      - hero magic-blast orc
    expect: { roll: attack }
