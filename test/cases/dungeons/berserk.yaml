version: 1
game: dungeons
cases:
  - name: It adds 2 to a close attack
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 2 berserk }
        orc: { at: C2 }
    play:
      - hero close orc
      - [2, 3]
    expect: { orc: { click: 2 } }
  - name: And then cannot shoot or loot that turn
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 8 charge, damage: 2 berserk, range: 8 }
        orc: { at: C2, clicks: 1 }
        rat: { at: H2 }
      extra: 1
      chests: { box: { at: A2, trap: safe } }
    play:
      - hero close orc berserk
      - [2, 3]
      - refuse: [loot]
      - done hero
      - refuse: [shoot, loot]
  - name: It may stay calm instead
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 8 charge, damage: 2 berserk }
        orc: { at: C2, clicks: 1 }
      chests: { box: { at: A2, trap: safe } }
    play:
      - hero close orc calm
      - [3, 4]
      - offer: [loot]
  - name: Having looted, it gets no bonus
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 2 berserk }
        orc: { at: C2 }
      chests: { box: { at: A2, trap: safe } }
    play:
      - hero loot box keep close orc
      - [2, 3]
    expect: { orc: { click: 0 } }
