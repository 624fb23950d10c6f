version: 1
game: heroclix
cases:
  - name: Each adjacent friend with it adds 1 to a range attack's damage
    position:
      figures:
        hero: { at: A4, range: 6 }
        pal: { at: A3, powers: [enhancement] }
        scout: { at: A5, powers: [enhancement] }
        distant: { at: A7, powers: [enhancement] }
        foe: { seat: 1, at: E4 }
    play: [hero range foe, [3, 4]]
    expect: { foe: { click: 5 } }

  - name: It adds nothing to a close attack
    position:
      figures:
        hero: { at: C4 }
        pal: { at: B4, powers: [enhancement] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 3 } }

  - name: It adds nothing to its own attack
    position:
      figures:
        hero: { at: A4, powers: [enhancement], range: 6 }
        foe: { seat: 1, at: E4 }
    play: [hero range foe, [3, 4]]
    expect: { foe: { click: 3 } }
