version: 1
game: heroclix
cases:
  - name: It heals 1 when its close attack damages
    position:
      figures:
        hero: { at: C4, powers: [steal-energy], click: 3 }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [3, 4]]
    expect: { hero: { click: 2 }, foe: { click: 3 } }

  - name: It heals nothing if the damage is all reduced
    position:
      figures:
        hero: { at: C4, powers: [steal-energy], click: 3 }
        foe: { seat: 1, at: D4, powers: [invulnerability] }
    play: [hero close foe, [3, 4]]
    expect: { hero: { click: 3 } }

  - name: It heals nothing at range
    position:
      figures:
        hero: { at: A4, powers: [steal-energy], click: 3, range: 6 }
        foe: { seat: 1, at: D4 }
    play: [hero range foe, [3, 4]]
    expect: { hero: { click: 3 }, foe: { click: 3 } }

  - name: It heals for each attack of a Flurry
    position:
      figures:
        hero: { at: C4, powers: [steal-energy, flurry], click: 4 }
        foe: { seat: 1, at: D4 }
    play: [hero flurry foe, [3, 4], close foe, [3, 4]]
    expect: { hero: { click: 2 } }

  - name: It heals once for a Quake on several
    position:
      figures:
        hero: { at: C4, powers: [steal-energy, quake], click: 4 }
        foe: { seat: 1, at: D4 }
        thug: { seat: 1, at: C5 }
    play: [hero quake, [3, 4], leave leave]
    expect: { hero: { click: 3 } }
