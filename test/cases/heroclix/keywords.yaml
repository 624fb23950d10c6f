version: 1
game: heroclix
cases:
  - name: A figure has its named and its generic keywords
    position:
      figures:
        hero: { at: C4, keywords: [Night Watch], generic-keywords: [Soldier] }
        foe: { seat: 1, at: H4 }
    expect: { hero: { keywords: [Night Watch, Soldier] }, foe: { keywords: [] } }

  - name: A gained keyword outlasts the figure that granted it
    position:
      start: set-up
      first: 1
      figures:
        seer:
          at: C4
          clicks: 1
          traits:
            - { name: Rite, grants-keywords: [{ keyword: Mystical, for: friends }] }
        pal: { at: C7 }
        foe: { seat: 1, at: D4 }
    play: [foe close seer, [3, 4]]
    expect: { seer: { status: ko }, pal: { keywords: [Mystical] } }

  - name: A lost keyword stays lost when its cause is knocked out
    position:
      start: set-up
      first: 0
      figures:
        hero: { at: C4, keywords: [Watch, Guild] }
        foe:
          seat: 1
          at: D4
          clicks: 1
          traits:
            - { name: Smear, removes-keywords: [{ keyword: Watch, for: enemies }] }
        thug: { seat: 1, at: H4 }
    play: [hero close foe, [3, 4]]
    expect: { foe: { status: ko }, hero: { keywords: [Guild] } }

  - name: A keyword from a special power stays after the dial turns past that power
    position:
      start: set-up
      first: 1
      figures:
        seer:
          at: C4
          special-powers:
            - { name: Trance, grants-keywords: [{ keyword: Mystical }] }
          dial:
            - [8, 10, 16, 2 trance]
            - [8, 10, 16, 2]
        foe: { seat: 1, at: D4, damage: 1 }
    play: [foe close seer, [3, 4]]
    expect: { seer: { click: 2, keywords: [Mystical] } }

  - name: A keyword is shared however it is capitalised
    position:
      start: set-up
      figures:
        hero: { keywords: [Night Watch] }
        pal: { keywords: [night watch] }
        foe: { seat: 1 }
    play: [night-watch]
    expect: { themes: [Night Watch, null] }

  - name: A keyword is generic if any card says so
    position:
      start: set-up
      figures:
        hero: { keywords: [Soldier] }
        pal: { generic-keywords: [Soldier] }
        foe: { seat: 1 }
    play: [soldier]
    expect: { events: [{ type: theme, generic: true }] }
