version: 1
game: heroclix
cases:
  - name: The active player may heal before pushing
    position:
      figures:
        hero: { at: C4, powers: [steal-energy], tokens: 1, click: 6 }
        pal: { at: A1 }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [3, 4], steal-energy]
    expect: { hero: { status: on-map, click: 6 } }

  - name: The active player may push before healing
    position:
      figures:
        hero: { at: C4, powers: [steal-energy], tokens: 1 }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [3, 4], pushing]
    expect: { hero: { click: 1 } }

  - name: Healing first is wasted on a figure at full health
    position:
      figures:
        hero: { at: C4, powers: [steal-energy], tokens: 1 }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [3, 4], steal-energy]
    expect: { hero: { click: 2 } }
