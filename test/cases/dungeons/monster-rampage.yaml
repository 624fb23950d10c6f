version: 1
game: dungeons
cases:
  - name: A kill earns one more attack
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, attack: 8 rampage }
        orc: { at: C2, clicks: 1 }
        rat: { at: A2, clicks: 1 }
        bat: { at: B1 }
    play:
      - hero close orc rampage
      - [3, 4]
      - rat
      - [3, 4]
    expect: { rat: { status: pool }, bat: { click: 0 }, activated: null }
