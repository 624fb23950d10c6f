version: 1
game: horrorclix
cases:
  - name: The choices are shown together
    rule-set: base
    position:
      start: set-up
      monsters:
        Ghoul: { other-side: { name: Brute, when: crossroads, continuous: [ghost] } }
        Hag: { seat: 1, other-side: { name: Brute, when: crossroads, continuous: [ghost] } }
    play:
      - { seat: 0, answer: "back" }
      - expect: { ghoul: { flipped: false }, prompt: crossroads }
      - { seat: 1, answer: "front" }
    expect: { ghoul: { flipped: true }, hag: { flipped: false } }

  - name: It never flips
    rule-set: base
    position:
      victims: [F4]
      monsters:
        Ghoul: { at: D4, other-side: { name: Brute, when: crossroads, continuous: [ghost] } }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move F4
    expect: { ghoul: { flipped: false } }
