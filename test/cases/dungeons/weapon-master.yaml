version: 1
game: dungeons
cases:
  - name: A hit deals a d6
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 weapon-master }
        orc: { at: C2 }
    play:
      - hero weapon-master orc
      - [3, 4]
      - [5]
    expect: { orc: { click: 5 } }
  - name: A miss rolls no die
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 weapon-master }
        orc: { at: C2 }
    play:
      - hero weapon-master orc
      - [1, 2]
    expect: { orc: { click: 0 }, roll: null }
