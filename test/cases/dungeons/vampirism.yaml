version: 1
game: dungeons
cases:
  - name: Damage in close combat heals it 1
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 vampirism, click: 3 }
        orc: { at: C2 }
    play:
      - hero close orc
      - [3, 4]
    expect: { hero: { click: 2 } }
  - name: A shot, or a hit for nothing, does not
    position:
      figures:
        hero: { seat: 0, at: A1, attack: 8 vampirism, click: 3, range: 6 }
        ally: { seat: 0, at: A8, attack: 8 vampirism, click: 3, damage: 0 }
        orc: { at: D1 }
        rat: { at: B8 }
    play:
      - hero shoot orc
      - [3, 4]
      - ally close rat
      - [3, 4]
    expect: { hero: { click: 3 }, ally: { click: 3 } }
