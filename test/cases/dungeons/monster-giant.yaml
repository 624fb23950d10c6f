version: 1
game: dungeons
cases:
  - name: Hindering is clear to it
    position:
      figures:
        hero: { seat: 0, at: A1, monster: true, symbols: [giant] }
      dungeon: { terrain: [".%%"] }
    play:
      - hero move C1
    expect: { hero: { points: 6 } }
  - name: It walks over an enemy of ordinary size, and is not stopped beside it
    position:
      figures:
        hero: { seat: 0, at: A1, monster: true, symbols: [giant] }
        orc: { at: C1 }
      dungeon: { terrain: ["......"] }
    play:
      - hero move
      - refuse: [C1]
      - E1
    expect: { hero: { at: E1, points: 4 } }
  - name: Another giant stops it
    position:
      figures:
        hero: { seat: 0, at: A1, monster: true, symbols: [giant] }
        ogre: { at: D1, monster: true, symbols: [giant] }
      dungeon: { terrain: ["......"] }
    play:
      - hero move
      - refuse: [E1]
      - C1
    expect: { hero: { at: C1 } }
  - name: It strikes 2 squares away, but not 3, nor through a wall or a figure
    position:
      figures:
        hero: { seat: 0, at: C1, monster: true, symbols: [giant] }
        orc: { at: E1 }
        far: { at: F2 }
        walled: { at: A1 }
        ally: { seat: 0, at: C2 }
        screened: { at: C3 }
      dungeon: { terrain: [".#....", "......", "......"] }
    play:
      - hero close
      - refuse: [far, walled, screened]
      - orc
      - [3, 4]
    expect: { orc: { click: 2 } }
  - name: It must break away, but Trap does not make that harder
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, symbols: [giant] }
        orc: { at: C2, monster: true, speed: 8 trap }
    play:
      - hero
      - refuse: [move]
      - break-away
      - [4]
      - offer: [move]
  - name: Shove does not move it
    position:
      figures:
        hero: { seat: 0, at: B2, monster: true, attack: 8 shove }
        ogre: { at: C2, monster: true, symbols: [giant] }
    play:
      - hero close ogre shove
      - [3, 4]
    expect: { ogre: { click: 2, at: C2 } }
