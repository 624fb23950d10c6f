version: 1
game: horrorclix
cases:
  - name: There is an action for each 100 points, and one for each monster
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: A8 }
        Jinx: { at: A1 }
    play:
      - ghoul move D5
      - refuse: [ghoul]
      - imp move B8
      - refuse: [jinx]
      - offer: [end-turn]

  - name: Unused actions are lost
    rule-set: base
    position:
      points: 300
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: L5 }
    play:
      - end-turn
      - end-turn
    expect: { actions-left: 3, active: 0 }
