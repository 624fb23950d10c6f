version: 1
game: heroclix
cases:
  - name: It takes 1 off the damage
    position:
      figures:
        hero: { at: C4, damage: 3 }
        foe: { seat: 1, at: D4, powers: [toughness] }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 3 } }

  - name: It can reduce the damage to nothing
    position:
      figures:
        hero: { at: C4, damage: 1 }
        foe: { seat: 1, at: D4, powers: [toughness] }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 1 } }

  - name: The click that is showing when the damage is dealt is the one that counts
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, dial: [[8, 10, 16, 2], [8, 10, 16 toughness, 2], [8, 10, 16 toughness, 2]] }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 3 } }
