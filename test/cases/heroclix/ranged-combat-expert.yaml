version: 1
game: heroclix
cases:
  - name: It may have +2 attack
    position:
      figures:
        hero: { at: A4, powers: [ranged-combat-expert], range: 6 }
        foe: { seat: 1, at: E4 }
    play: [hero ranged-combat-expert attack foe, [1, 3]]
    expect: { foe: { click: 3 }, hero: { attack: 10 } }

  - name: It may have +2 damage
    position:
      figures:
        hero: { at: A4, powers: [ranged-combat-expert], range: 6 }
        foe: { seat: 1, at: E4 }
    play: [hero ranged-combat-expert damage foe, [2, 4]]
    expect: { foe: { click: 5 } }

  - name: It may have +1 to each
    position:
      figures:
        hero: { at: A4, powers: [ranged-combat-expert], range: 6 }
        foe: { seat: 1, at: E4 }
    play: [hero ranged-combat-expert both foe, [2, 3]]
    expect: { foe: { click: 4 } }

  - name: It has one target, whatever its bolts
    position:
      figures:
        hero: { at: A4, powers: [ranged-combat-expert], range: 6, targets: 2 }
        foe: { seat: 1, at: E3 }
        thug: { seat: 1, at: E5 }
    play: [hero ranged-combat-expert attack foe]
    expect: { roll: attack }
