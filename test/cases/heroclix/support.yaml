version: 1
game: heroclix
cases:
  - name: Reaching the friend's defense heals at least 2
    position:
      figures:
        medic: { at: C4, powers: [support], attack: 8 }
        pal: { at: C5, click: 5 }
        foe: { seat: 1, at: H4 }
    play: [medic support pal, [5, 3], [3]]
    expect: { pal: { click: 3 }, medic: { tokens: 1 } }

  - name: A 6 heals 4
    position:
      figures:
        medic: { at: C4, powers: [support] }
        pal: { at: C5, click: 6 }
        foe: { seat: 1, at: H4 }
    play: [medic support pal, [3, 4], [6]]
    expect: { pal: { click: 2 } }

  - name: A short roll heals nothing
    position:
      figures:
        medic: { at: C4, powers: [support], attack: 8 }
        pal: { at: C5, click: 5 }
        foe: { seat: 1, at: H4 }
    play: [medic support pal, [3, 4]]
    expect: { prompt: figure, pal: { click: 5 } }

  - name: The friend is adjacent, and not next to an enemy
    position:
      figures:
        medic: { at: C4, powers: [support], click: 2 }
        pal: { at: B4, click: 2 }
        engaged: { at: D4, click: 2 }
        distant: { at: C7, click: 2 }
        foe: { seat: 1, at: E4 }
    play:
      - medic support
      - offer: pal
      - refuse: engaged distant medic

  - name: The medic is not next to an enemy
    position:
      figures:
        medic: { at: C4, powers: [support] }
        pal: { at: B4, click: 2 }
        foe: { seat: 1, at: D4 }
    play:
      - medic
      - offer: close
      - refuse: support

  - name: It is no attack, so it has no critical miss and no reroll
    position:
      figures:
        medic: { at: C4, powers: [support, probability-control] }
        pal: { at: C5, click: 5 }
        foe: { seat: 1, at: H4 }
    play: [medic support pal, [1, 1]]
    expect: { prompt: figure, medic: { click: 1 }, pal: { click: 5 } }

  - name: The friend's defenses against attacks do not get in the way
    position:
      figures:
        medic: { at: C4, powers: [support] }
        pal: { at: C5, powers: [combat-reflexes, super-senses, shape-change], click: 5 }
        guard: { at: C6, powers: [defend], defense: 19 }
        foe: { seat: 1, at: H4 }
    play: [medic support pal, [2, 4], [5]]
    expect: { pal: { click: 2 } }
