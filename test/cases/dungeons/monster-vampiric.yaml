version: 1
game: dungeons
cases:
  - name: Damage heals it, even past its red line
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, attack: 8 vampiric, start: 3 }
        orc: { at: C2 }
    play:
      - hero close orc vampiric
      - [3, 4]
    expect: { hero: { click: 1 } }
