version: 1
game: heroclix
cases:
  - name: Every adjacent enemy is dealt 2 and may be knocked back, and friends are spared
    position:
      figures:
        hero: { at: D4, powers: [quake], damage: 4 }
        pal: { at: C4 }
        foe: { seat: 1, at: E4 }
        thug: { seat: 1, at: D5 }
        far: { seat: 1, at: F6 }
    play: [hero quake, [3, 4], push push]
    expect: { foe: { click: 3, at: G4 }, thug: { click: 3, at: D7 }, pal: { click: 1 }, far: { click: 1 } }

  - name: The fixed damage can be corrected
    rules: { quake: { damage: 3 } }
    position:
      figures:
        hero: { at: D4, powers: [quake], damage: 1 }
        foe: { seat: 1, at: E4 }
        thug: { seat: 1, at: D5, defense: 19 }
    play: [hero quake, [3, 4], leave]
    expect: { foe: { click: 4 }, thug: { click: 1 } }

  - name: A lone target takes normal damage
    position:
      figures:
        hero: { at: D4, powers: [quake], damage: 4 }
        foe: { seat: 1, at: E4 }
    play: [hero quake, [3, 4], push]
    expect: { foe: { click: 5, at: I4 } }

  - name: The damage is 2 when several are targeted and only one is hit
    position:
      figures:
        hero: { at: D4, powers: [quake], damage: 4 }
        foe: { seat: 1, at: E4 }
        thug: { seat: 1, at: D5, defense: 19 }
    play: [hero quake, [3, 4], leave]
    expect: { foe: { click: 3 }, thug: { click: 1 } }

  - name: A giant's Quake takes in only those adjacent
    position:
      figures:
        hero: { at: D4, powers: [quake], size: giant, damage: 3 }
        foe: { seat: 1, at: E4 }
        far: { seat: 1, at: D6 }
    play: [hero quake, [3, 4], leave]
    expect: { foe: { click: 4 }, far: { click: 1 } }
