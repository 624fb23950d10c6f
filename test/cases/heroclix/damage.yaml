version: 1
game: heroclix
cases:
  - name: Only one reducer is used, of the defender's choice
    position:
      figures:
        hero: { at: C4, damage: 4 }
        foe: { seat: 1, at: D4, powers: [toughness, invulnerability] }
    play:
      - hero close foe
      - [3, 4]
      - expect: { prompt: reducer, seat: 1 }
      - invulnerability
    expect: { foe: { click: 3 } }

  - name: A reducer does not heal
    position:
      figures:
        hero: { at: C4, damage: 1 }
        foe: { seat: 1, at: D4, powers: [invulnerability], click: 3 }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 3 } }

  - name: Penetrating damage ignores a reducer
    position:
      figures:
        hero: { at: C4, powers: [exploit-weakness] }
        foe: { seat: 1, at: D4, powers: [toughness] }
    play: [hero exploit-weakness foe, [3, 4]]
    expect: { foe: { click: 3 } }

  - name: Unavoidable damage ignores even Invincible and Willpower
    position:
      figures:
        hero: { at: C4, powers: [invincible, willpower] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [1, 1]]
    expect: { hero: { click: 2 } }

  - name: A fixed amount goes whole to each figure hit, ignores modifiers, and can be reduced
    position:
      figures:
        hero: { at: C4, powers: [quake, perplex] }
        pal: { at: B4, powers: [empower] }
        foe: { seat: 1, at: D4 }
        thug: { seat: 1, at: D5, powers: [toughness] }
    play: [hero perplex hero raise-damage, hero quake, [3, 4], leave leave]
    expect: { foe: { click: 3 }, thug: { click: 2 } }
