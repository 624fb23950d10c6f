version: 1
game: dungeons
cases:
  - name: "Worked example: 3 and 4 with attack 8 hit defence 15 for 2, and end the activation"
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { at: C2 }
    play:
      - hero close orc
      - [3, 4]
    expect: { orc: { click: 2 }, hero: { click: 0 }, activated: null }
  - name: One short is a miss
    position:
      figures:
        hero: { seat: 0, at: B2 }
        orc: { at: C2 }
    play:
      - hero close orc
      - [3, 3]
    expect: { orc: { click: 0 } }
  - name: Friends and distant enemies are not targets
    position:
      figures:
        hero: { seat: 0, at: B2 }
        ally: { seat: 0, at: B3 }
        orc: { at: C2 }
        rat: { at: E2 }
    play:
      - hero close
      - offer: [orc]
      - refuse: [ally, rat]
