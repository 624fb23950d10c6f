version: 1
game: dungeons
cases:
  - name: A vulnerable target takes no damage, and acts once for the attacker
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, attack: 8 possess }
        orc: { at: C2, tokens: 2 }
        rat: { at: D2 }
    play:
      - hero close orc possess
      - [3, 4]
      - { seat: 0, answer: close rat }
      - [3, 4]
    expect: { orc: { click: 0, side: spawn }, rat: { click: 2 } }
