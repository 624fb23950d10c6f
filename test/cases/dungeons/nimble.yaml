version: 1
game: dungeons
cases:
  - name: It shoots, goes 4 squares and strikes
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 nimble, range: 8 }
        orc: { at: F6 }
    play:
      - hero nimble shoot orc
      - [3, 4]
      - refuse: [shoot, move]
      - dart
      - refuse: [F1]
      - E5 close orc
      - [3, 4]
    expect: { orc: { click: 4 }, activated: null }
  - name: The shot cannot come after the move
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 nimble, range: 8 }
        orc: { at: H1 }
    play:
      - hero nimble dart B1
      - refuse: [shoot, dart]
  - name: Not from beside an enemy
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 nimble }
        orc: { at: B1 }
    play:
      - hero
      - refuse: [nimble]
  - name: It adds 2 to disarm
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 8 nimble }
      chests: { box: { at: C2, trap: exposed, traps: [{ name: Needle, disarm: 8 }] } }
    play:
      - hero disarm box
      - [3, 3]
    expect: { events: [{ type: disarm, disarmed: true }] }
