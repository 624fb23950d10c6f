version: 1
game: dungeons
cases:
  - name: All terrain is clear, but it cannot end over a crevasse
    position:
      figures:
        hero: { seat: 0, at: A1, speed: 8 flight }
      dungeon: { terrain: [".%~X.#."] }
    play:
      - hero move
      - refuse: [D1, G1]
      - E1
    expect: { hero: { points: 4 } }
  - name: It walks through a doorway
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 8 flight }
      dungeon: { terrain: ["..#.", "..~.", "..#."], wooden-doors: ["B2|C2"] }
      open-doors: ["B2|C2"]
    play:
      - hero move C2
    expect: { hero: { points: 5 } }
  - name: It fails to break away only on 1
    position:
      figures:
        hero: { seat: 0, at: B2, speed: 8 flight }
        orc: { at: C2 }
    play:
      - hero break-away
      - [1]
      - refuse: [move]
      - break-away
      - [2]
      - offer: [move]
