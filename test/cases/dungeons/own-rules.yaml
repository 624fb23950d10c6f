version: 1
game: dungeons
own-rules:
  - { name: Bounty, when: eliminated, if: { figure: { tag: wanted } }, do: { gain-gold: 25 } }
cases:
  - name: The victor is paid
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 3 }
        orc: { at: C2, clicks: 2, tags: [Wanted] }
    play: [hero close orc, [3, 4], keep]
    expect: { hero: { gold: 25 } }

  - name: A figure's own power hurts its attacker once the blow has landed
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 2 }
        orc: { at: C2, own-powers: [{ name: Spines, when: being-damaged, do: { hurt: 3, to: attacker } }] }
    play: [hero close orc, [3, 4]]
    expect: { orc: { click: 2 }, hero: { click: 3 } }

  - name: A monster leaves its own powers behind
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 2 }
        orc: { at: C2, monster: true, own-powers: [{ name: Hide, when: reducers, do: { reduce: 1 } }] }
    play: [hero close orc, [3, 4]]
    expect: { orc: { click: 2 } }
