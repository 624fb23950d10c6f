version: 1
game: horrorclix
cases:
  - name: Taking a victim flips the card at once, and leaves the dial
    rule-set: base
    position:
      victims: [F4]
      monsters:
        Ghoul:
          {
            at: D4,
            attack: 10 exploit,
            other-side: { name: Wolf, when: victim, swaps: { exploit: rend }, continuous: [sprint] },
            click: 3,
          }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move F4
    expect: { ghoul: { flipped: true, click: 3, powers: [rend, sprint] } }

  - name: A card that flips on a kill ignores victims
    rule-set: base
    position:
      victims: [F4]
      monsters:
        Ghoul:
          {
            at: D4,
            attack: 10 exploit,
            other-side: { name: Wolf, when: kill, swaps: { exploit: rend }, continuous: [sprint] },
          }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move F4
    expect: { ghoul: { flipped: false, powers: [exploit] } }

  - name: A kill flips it, to the click that the card names
    rule-set: base
    position:
      monsters:
        Ghoul:
          {
            at: D4,
            attack: 10 exploit,
            other-side: { name: Wolf, when: kill, swaps: { exploit: rend }, continuous: [sprint], click: 1 },
            click: 4,
          }
        Hag: { seat: 1, at: E4, clicks: 1 }
    play:
      - ghoul close hag
      - [3, 3]
    expect: { ghoul: { flipped: true, click: 1 } }

  - name: It flips only once
    rule-set: base
    position:
      victims: [F4]
      monsters:
        Ghoul:
          {
            at: D4,
            attack: 10 exploit,
            other-side:
              { name: Wolf, when: victim, swaps: { exploit: rend }, continuous: [sprint], click: 1 },
            click: 4,
            flipped: true,
          }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move F4
    expect: { ghoul: { flipped: true, click: 4 } }
