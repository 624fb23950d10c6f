version: 1
game: horrorclix
cases:
  - name: It appears beside the slayer, waits a turn, and its victims score without blooding it
    rule-set: base
    position:
      victims: [E4, H4]
      crypts: [[growing-cult]]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4
      - refuse: [G4]
      - F4
      - expect:
          {
            occultist-minion-1: { at: F4, speed: 4, attack: 7, defense: 13, damage: 1, range: 2 },
            ghoul: { blooded: false },
            scores: [10, 0],
          }
      - refuse: [occultist-minion-1]
      - end-turn skip end-turn skip
      - occultist-minion-1 move H4 done
    expect: { occultist-minion-1: { blooded: false }, scores: [20, 0], actions-left: 1 }

  - name: It dies to 1 damage, and scores nothing
    rule-set: base
    position:
      victims: [E4]
      crypts: [[growing-cult]]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: G4, damage: 1 }
    play:
      - ghoul move E4 F4 end-turn
      - hag close occultist-minion-1
      - [3, 3]
    expect: { occultist-minion-1: { status: dead }, scores: [10, 0] }
