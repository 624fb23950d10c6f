version: 1
game: dungeons
cases:
  - name: "Worked example: hindering on the line makes defence 15 into 16, and 15 misses"
    position:
      figures:
        hero: { seat: 0, at: A1, range: 6 }
        orc: { at: E2 }
      dungeon: { terrain: [".....", "..%.."] }
    play:
      - hero shoot orc
      - [3, 4]
    expect:
      { orc: { click: 0 }, events: [{ type: attacked, total: 15, targets: [{ defense: 16, hit: false }] }] }
  - name: It counts once, and counts under the target
    position:
      figures:
        hero: { seat: 0, at: A1, range: 6 }
        orc: { at: D1 }
      dungeon: { terrain: ["..%%"] }
    play:
      - hero shoot orc
      - [4, 4]
    expect: { orc: { click: 2 } }
  - name: The shooter's own square does not count
    position:
      figures:
        hero: { seat: 0, at: A1, range: 6 }
        orc: { at: D1 }
      dungeon: { terrain: ["%..."] }
    play:
      - hero shoot orc
      - [3, 4]
    expect: { orc: { click: 2 } }
