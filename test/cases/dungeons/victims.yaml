version: 1
game: dungeons
cases:
  - name: A victim is revealed from beside it, taken by ending on it, and never passed
    position:
      figures:
        hero: { seat: 0, at: A1 }
      dungeon: { terrain: ["....."] }
      victim-pool: [{ name: Cook, speed: 3 }]
      victims: [{ at: D1 }]
    play:
      - hero move
      - refuse: [E1]
      - D1
    expect:
      {
        hero: { victims: 1 },
        gold: [50],
        events: [{ type: victim-revealed }, { type: victim-taken, slain: false }],
      }
  - name: A monster that slays may raise a minion of its class
    position:
      figures:
        hero: { seat: 0, at: L8 }
        orc: { at: A1, monster: true, classes: [Slasher] }
        imp: { monster: true, minion: true, clicks: 1, classes: [Slasher] }
      start: spawn
      victim-pool: [{ name: Cook, speed: 3 }]
      victims: [{ at: C1, face-up: true }]
    play:
      - orc move C1 raise B1 done
      - refuse: [imp]
    expect: { imp: { at: B1, blooded: false }, orc: { blooded: true } }
