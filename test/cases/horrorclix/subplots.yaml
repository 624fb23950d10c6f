version: 1
game: horrorclix
cases:
  - name: A subplot is shown at set-up, and names its archetype
    rule-set: base
    position:
      start: set-up
      crypts: [[old-grudge], [old-grudge]]
      monsters:
        Ghoul: {}
        Hag: { seat: 1 }
    play:
      - [6, 6]
      - [1, 1]
      - top-left
      - jogger jogger
    expect: { subplots: [old-grudge, old-grudge], crypts: [[], []], prompt: deploy }

  - name: Old Grudge adds 5 for that archetype alone
    rule-set: base
    position:
      victims: [{ at: E4, name: Cook }, E8]
      crypts: [[old-grudge]]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: A8 }
    play:
      - ghoul move E4
      - imp move E8
    expect: { scores: [25, 0] }

  - name: Growing Cult can be declined
    rule-set: base
    position:
      victims: [E4]
      crypts: [[growing-cult]]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4 done
    expect: { ghoul: { victims: 1 } }

  - name: Growing Cult stops at three minions
    rule-set: base
    position:
      points: 300
      victims: [E1, E3, E5, E7]
      crypts: [[growing-cult]]
      monsters:
        Ghoul: { at: A1 }
        Hag: { seat: 1, at: L5 }
        Imp: { at: A3 }
        Jinx: { at: A5 }
    play:
      - ghoul move E1 F1
      - imp move E3 F3
      - jinx move E5 F5
      - end-turn skip end-turn skip
      - jinx move E7
    expect: { jinx: { victims: 1 } }

  - name: Frozen with Fear slows every victim
    rule-set: base
    position:
      victims: [E4]
      crypts: [[], [frozen-with-fear]]
      start: suspense
      monsters:
        Ghoul: { at: A1 }
        Hag: { seat: 1, at: L5 }
    play:
      - victim-1
      - offer: [G4]
      - refuse: [H4]
