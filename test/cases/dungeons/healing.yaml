version: 1
game: dungeons
cases:
  - name: "Worked example: a level 2 Hero on click 5 is healed 5, and stops on click 3"
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 healing }
        ally: { seat: 0, at: C2, level: 2, click: 5, defense: 13 }
    play:
      - hero healing ally
      - [2, 3]
      - die
      - [5]
    expect: { ally: { click: 3 }, activated: null }
  - name: It may heal its damage value, and no armour counts
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 healing }
        ally: { seat: 0, at: C2, click: 5, defense: 15 battle-armour }
    play:
      - hero healing ally
      - [3, 4]
      - value
    expect: { ally: { click: 3 } }
  - name: Each of the two beside an enemy adds 2
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 healing }
        ally: { seat: 0, at: C2, click: 5 }
        orc: { at: B1 }
    play:
      - hero healing ally
      - [5, 5]
    expect: { ally: { click: 5 }, events: [{ type: healing-roll, defense: 19, success: false }] }
  - name: A natural 12 heals 1 more
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 healing, click: 5 }
    play:
      - hero healing hero
      - [6, 6]
      - value
    expect: { hero: { click: 2 } }
  - name: A natural 2 wounds the patient alone
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 healing }
        ally: { seat: 0, at: C2, click: 5 }
    play:
      - hero healing ally
      - [1, 1]
    expect: { ally: { click: 6 }, hero: { click: 0 } }
  - name: It can pay 4 to heal itself 1, which ends its activation
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 healing, click: 2 }
    play:
      - hero heal-self
    expect: { hero: { click: 1 }, activated: null }
  - name: An invulnerable friend cannot be healed
    position:
      figures:
        hero: { seat: 0, at: B2, attack: 8 healing }
        ally: { seat: 0, at: C2, click: 5, defense: 15 invulnerability }
    play:
      - hero
      - refuse: [healing]
