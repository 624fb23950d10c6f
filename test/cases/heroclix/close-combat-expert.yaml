version: 1
game: heroclix
cases:
  - name: It may have +2 attack
    position:
      figures:
        hero: { at: C4, powers: [close-combat-expert] }
        foe: { seat: 1, at: D4 }
    play: [hero close-combat-expert attack foe, [1, 3]]
    expect: { foe: { click: 3 } }

  - name: It may have +2 damage
    position:
      figures:
        hero: { at: C4, powers: [close-combat-expert] }
        foe: { seat: 1, at: D4 }
    play: [hero close-combat-expert damage foe, [2, 4]]
    expect: { foe: { click: 5 } }

  - name: It may have +1 to each
    position:
      figures:
        hero: { at: C4, powers: [close-combat-expert] }
        foe: { seat: 1, at: D4 }
    play: [hero close-combat-expert both foe, [2, 3]]
    expect: { foe: { click: 4 } }

  - name: With two friends' Empower, the Rule of 3 holds it to +3
    position:
      figures:
        hero: { at: C4, powers: [close-combat-expert] }
        pal: { at: B4, powers: [empower] }
        scout: { at: B5, powers: [empower] }
        foe: { seat: 1, at: D4, clicks: 8 }
    play: [hero close-combat-expert damage foe, [3, 4]]
    expect: { foe: { click: 6 } }
