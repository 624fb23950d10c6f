version: 1
game: horrorclix
cases:
  - name: Slaying heals 1, past a red line
    rule-set: base
    position:
      victims: [E4]
      monsters:
        Ghoul: { at: A4, start: 3, damage: 2 snack }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4
    expect: { ghoul: { click: 2 } }

  - name: Rescuing does not
    rule-set: base
    position:
      victims: [E4]
      monsters:
        Ghoul: { at: A4, click: 3, damage: 2 snack, classes: [Guardian] }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move E4
    expect: { ghoul: { click: 3 } }
