version: 1
game: heroclix
cases:
  - name: It moves half its speed and shoots, for one action
    position:
      figures:
        hero: { at: A4, powers: [running-shot], range: 4 }
        foe: { seat: 1, at: I4 }
    play:
      - hero running-shot
      - refuse: F4
      - E4 range foe
      - [3, 4]
    expect: { foe: { click: 3 }, hero: { tokens: 1 }, actions-left: 2 }

  - name: Its RANGE action may use a RANGE power, but not a POWER
    position:
      figures:
        hero: { at: A4, powers: [running-shot, penetrating-psychic-blast, ranged-combat-expert], range: 4 }
        foe: { seat: 1, at: I4, powers: [toughness] }
    play:
      - hero running-shot E4
      - refuse: ranged-combat-expert
      - penetrating-psychic-blast foe
      - [3, 4]
    expect: { foe: { click: 3 } }

  - name: Ending next to an enemy leaves it no shot
    position:
      figures:
        hero: { at: A4, powers: [running-shot], range: 4 }
        foe: { seat: 1, at: E4 }
    play: [hero running-shot D4]
    expect: { prompt: figure, foe: { click: 1 } }
