version: 1
game: dungeons
cases:
  - name: The tumbler counts on from where it is
    position:
      figures:
        hero: { seat: 0, at: B2 }
      chests: { box: { at: C2, tumbler: 4, traps: [{ name: Needle, disarm: 8 }] } }
    play:
      - hero expose box
      - [3]
    expect: { box: { tumbler: 1, trap: exposed } }
  - name: A natural 2 never disarms
    position:
      figures:
        hero: { seat: 0, at: B2 }
      chests: { box: { at: C2, trap: exposed, traps: [{ name: Needle, disarm: 3 }] } }
    play:
      - hero disarm-slowly box
      - [1, 1]
    expect: { events: [{ type: disarm, disarmed: false }] }
  - name: A natural 12 always does
    position:
      figures:
        hero: { seat: 0, at: B2 }
      chests: { box: { at: C2, trap: exposed, traps: [{ name: Needle, disarm: 15 }] } }
    play:
      - hero disarm box
      - [6, 6]
    expect: { events: [{ type: disarm, disarmed: true }] }
  - name: Spawn do not handle chests
    position:
      figures:
        hero: { seat: 0, at: L8 }
        orc: { at: B2 }
      start: spawn
      chests: { box: { at: C2 } }
    play:
      - orc
      - refuse: [expose]
  - name: A team with two chests for each Hero inside takes no more
    position:
      figures:
        hero: { seat: 0, at: B2 }
      seats: [{ chests: 2 }, { plays: monsters }]
      chests: { box: { at: C2 } }
    play:
      - hero
      - refuse: [expose]
  - name: A treasure that is not fixed is spun blind
    position:
      figures:
        hero: { seat: 0, at: B2 }
      chests:
        { box: { at: C2, trap: safe, treasure: null, treasures: [trap, trap, { name: Gems, gold: 250 }] } }
    play:
      - hero loot box
      - [3]
      - keep
    expect: { hero: { gold: 250 }, events: [{ type: chest-opened, reveals: true }] }
  - name: A trap that one team has exposed is there for another to disarm
    position:
      seats: [{}, {}]
      active: 1
      figures:
        hero: { seat: 0, at: L8 }
        rival: { seat: 1, at: B2 }
      chests: { box: { at: C2, trap: exposed, traps: [{ name: Needle, disarm: 8 }] } }
    play:
      - rival
      - refuse: [expose, loot]
      - disarm box
      - [4, 4]
    expect: { box: { trap: safe }, rival: { points: 5 } }
