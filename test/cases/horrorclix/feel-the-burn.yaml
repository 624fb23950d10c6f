version: 1
game: horrorclix
cases:
  - name: A victim buys 1 click, once a turn
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, click: 4, victims: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - feel-the-burn:ghoul
    expect: { ghoul: { click: 3, victims: 1, blooded: true }, prompt: figure }

  - name: Spending the last leaves it unblooded, but transformed
    position:
      start: turn-start
      monsters:
        Ghoul:
          {
            at: D4,
            attack: 10 exploit,
            other-side: { name: Wolf, when: victim, swaps: { exploit: rend }, continuous: [sprint] },
            click: 2,
            victims: 1,
            flipped: true,
          }
        Hag: { seat: 1, at: L5 }
    play:
      - feel-the-burn:ghoul
    expect: { ghoul: { click: 1, blooded: false, flipped: true } }

  - name: It is optional
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, click: 4, victims: 1 }
        Hag: { seat: 1, at: L5 }
    play:
      - done
    expect: { ghoul: { click: 4, victims: 1 } }

  - name: It needs a victim
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, click: 4 }
        Hag: { seat: 1, at: L5 }
    expect: { prompt: figure }

  - name: It can be played in a battle, where the victim no longer scores
    rule-set: base
    rules: { feel-the-burn: on }
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, click: 4, victims: 2 }
        Hag: { seat: 1, at: L5 }
    play:
      - feel-the-burn:ghoul
    expect: { scores: [10, 0] }

  - name: A racer that stays dead cannot, and one that rises can
    rules: { round-initiative: off }
    position:
      monsters:
        Ghoul: { at: D4 }
        Hag: { seat: 1, at: E4, click: 6, victims: 1 }
    play:
      - ghoul close hag
      - [3, 3]
      - end-turn stay-dead
      - refuse: ["feel-the-burn:hag"]
      - end-turn end-turn rise feel-the-burn:hag
    expect: { hag: { click: 4, victims: 0 } }

  - name: It heals no further than a red line
    position:
      start: turn-start
      monsters:
        Ghoul: { at: D4, start: 3, victims: 1 }
        Hag: { seat: 1, at: L5 }
    play:
      - refuse: ["feel-the-burn:ghoul"]
