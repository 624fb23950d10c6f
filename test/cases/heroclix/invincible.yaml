version: 1
game: heroclix
cases:
  - name: It takes 2 off the damage
    position:
      figures:
        hero: { at: C4, damage: 3 }
        foe: { seat: 1, at: D4, powers: [invincible] }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 2 } }

  - name: It reduces penetrating damage too
    position:
      figures:
        hero: { at: C4, powers: [exploit-weakness], damage: 3 }
        foe: { seat: 1, at: D4, powers: [invincible] }
    play: [hero exploit-weakness foe, [3, 4]]
    expect: { foe: { click: 2 } }

  - name: Of 6 penetrating damage it takes 3, not 4
    position:
      figures:
        hero: { at: C4, powers: [exploit-weakness], damage: 6 }
        foe: { seat: 1, at: D4, powers: [invincible] }
    play: [hero exploit-weakness foe, [3, 4]]
    expect: { foe: { click: 4 } }

  - name: Its limit of 3 holds when another reducer is used
    position:
      figures:
        hero: { at: C4, damage: 7 }
        foe: { seat: 1, at: D4, powers: [invincible, impervious] }
    play: [hero close foe, [3, 4], impervious, [1]]
    expect: { foe: { click: 4 } }

  - name: It does not reduce pushing
    position:
      figures:
        hero: { at: C4, powers: [invincible], tokens: 1 }
        foe: { seat: 1, at: H4 }
    play: [hero move C5]
    expect: { hero: { click: 2 } }
