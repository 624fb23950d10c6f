version: 1
game: heroclix
cases:
  - name: It may deal d6 in place of its damage
    position:
      figures:
        hero: { at: C4, powers: [blades-claws-fangs] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [3, 4], roll, [5]]
    expect: { foe: { click: 6 } }

  - name: It may keep its normal damage
    position:
      figures:
        hero: { at: C4, powers: [blades-claws-fangs] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [3, 4], normal]
    expect: { foe: { click: 3 } }

  - name: A low roll is raised to printed damage minus 1, and then reduced
    # The 1 becomes 3. Impervious fails its roll, and takes off 2.
    position:
      figures:
        hero: { at: C4, powers: [blades-claws-fangs], damage: 4 }
        foe: { seat: 1, at: D4, powers: [impervious], defense: 17 }
    play: [hero close foe, [5, 3], roll, [1], [4]]
    expect: { foe: { click: 2 } }

  - name: Damage modifiers change neither the die nor its minimum
    position:
      figures:
        hero: { at: C4, powers: [blades-claws-fangs], damage: 3 }
        pal: { at: B4, powers: [empower] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [3, 4], roll, [1]]
    expect: { foe: { click: 3 } }

  - name: A critical hit adds 1 to the die
    position:
      figures:
        hero: { at: C4, powers: [blades-claws-fangs] }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [6, 6], roll, [3], leave]
    expect: { foe: { click: 5 } }

  - name: It works in the CLOSE action of a Charge, and with Exploit Weakness
    position:
      figures:
        hero: { at: A4, powers: [blades-claws-fangs, charge, exploit-weakness] }
        foe: { seat: 1, at: D4, powers: [invulnerability] }
    play: [hero charge C4 exploit-weakness foe, [3, 4], roll, [4]]
    expect: { foe: { click: 5 } }

  - name: It works on both attacks of a Flurry
    position:
      figures:
        hero: { at: C4, powers: [blades-claws-fangs, flurry] }
        foe: { seat: 1, at: D4 }
    play: [hero flurry foe, [3, 4], roll, [1], close foe, [3, 4], roll, [3]]
    expect: { foe: { click: 5 } }

  - name: It does not work in a POWER action
    position:
      figures:
        hero: { at: C4, powers: [blades-claws-fangs, close-combat-expert] }
        foe: { seat: 1, at: D4 }
    play: [hero close-combat-expert attack foe, [3, 4]]
    expect: { prompt: figure, foe: { click: 3 } }

  - name: It does not work at range
    position:
      figures:
        hero: { at: A4, powers: [blades-claws-fangs], range: 6 }
        foe: { seat: 1, at: D4 }
    play: [hero range foe, [3, 4]]
    expect: { prompt: figure, foe: { click: 3 } }

  - name: It does not replace a Quake's fixed damage
    position:
      figures:
        hero: { at: C4, powers: [blades-claws-fangs, quake] }
        foe: { seat: 1, at: D4 }
        thug: { seat: 1, at: C5 }
    play: [hero quake, [3, 4], leave leave]
    expect: { foe: { click: 3 }, thug: { click: 3 } }
