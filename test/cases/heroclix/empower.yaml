version: 1
game: heroclix
cases:
  - name: An adjacent friend has +1 damage on a close attack
    position:
      figures:
        hero: { at: C4 }
        pal: { at: B4, powers: [empower] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 4 } }

  - name: It helps neither itself, nor an enemy, nor a distant friend
    position:
      figures:
        hero: { at: C4, powers: [empower] }
        distant: { at: A4, powers: [empower] }
        foe: { seat: 1, at: D4, powers: [empower] }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 3 } }

  - name: It adds nothing to a range attack
    position:
      figures:
        hero: { at: B4, range: 6 }
        pal: { at: A4, powers: [empower] }
        foe: { seat: 1, at: E4 }
    play: [hero range foe, [3, 4]]
    expect: { foe: { click: 3 } }
