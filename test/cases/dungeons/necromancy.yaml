version: 1
game: dungeons
cases:
  - name: A Hero returns at its level, less a d6
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 2 necromancy }
        ally: { seat: 0, level: 3, status: eliminated, click: 7 }
    play:
      - hero necromancy ally
      - [3]
      - A2
    expect: { ally: { at: A2, click: 5 }, activated: null }
  - name: If that kills it, it stays dead
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 2 necromancy }
        ally: { seat: 0, level: 1, status: eliminated }
    play:
      - hero necromancy ally
      - [4]
    expect: { ally: { status: eliminated } }
  - name: A Skeleton returns whole, and a Spawn that never fell is not raised
    position:
      figures:
        hero: { seat: 0, at: L8 }
        lich: { at: B2, damage: 2 necromancy }
        bones: { tags: [Skeleton], status: eliminated }
        orc: {}
      start: spawn
    play:
      - lich necromancy
      - refuse: [orc]
      - bones A2
    expect: { bones: { at: A2, click: 0 } }
  - name: A Hero who fell frozen comes back thawed
    position:
      figures:
        hero: { seat: 0, at: B2, damage: 2 necromancy }
        ally: { seat: 0, level: 3, status: eliminated, conditions: [frozen] }
    play:
      - hero necromancy ally
      - [1]
      - A2
    expect: { ally: { at: A2, conditions: [] } }
  - name: A Spawn that is raised is unmarked, and can be activated, though it had been before it fell
    position:
      seats: [{}, {}]
      start: spawn
      dungeon: { terrain: ["............", "............", "............"], chambers: [A1:F3, G1:L3] }
      figures:
        hero: { seat: 0, at: L3 }
        rival: { seat: 1, at: E2 }
        bones: { at: D2, tags: [Skeleton], clicks: 1 }
        lich: { at: B2, damage: 2 necromancy }
    play:
      - bones close rival
      - [1, 1]
      - expect: { bones: { status: pool }, marked: [bones] }
      - lich necromancy bones A2
      - expect: { marked: [lich] }
      - bones move A3
    expect: { bones: { at: A3 } }
