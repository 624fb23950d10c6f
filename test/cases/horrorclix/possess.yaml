version: 1
game: horrorclix
cases:
  - name: A vulnerable target is possessed, unhurt, and has a free action
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 possess }
        Hag: { seat: 1, at: E4, tokens: 2 }
    play:
      - ghoul close:possess hag
      - [3, 3]
      - move H4
    expect: { hag: { side: 0, click: 1, at: H4 }, actions-left: 1 }

  - name: Any other target is just damaged
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 possess }
        Hag: { seat: 1, at: E4, tokens: 1 }
    play:
      - ghoul close:possess hag
      - [3, 3]
    expect: { hag: { side: 1, click: 3 } }
