version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged, hand-weapon] } }
  red: { bob: { at: [30, 20] } }

cases:
  - name: A swap costs an inch, dropping nothing, and picking up another inch
    play:
      - ann draw-hand-weapon
      - expect: { ann: { held: [hand-weapon], stowed: [long-ranged], move: 4, actions: 1 } }
      - ann drop-hand-weapon
      - expect: { ann: { held: [], move: 4 }, loot: [{ item: Hand Weapon, at: [10, 10] }] }
      - ann pick-up-hand-weapon
    expect: { ann: { held: [hand-weapon], move: 3 }, loot: [] }

  - name: There must be an inch left
    play: ["ann move 14.5,10 ann", { refuse: draw-hand-weapon }]

  - name: A door blocks until it is opened
    position: { terrain: [{ kind: door, box: [11, 0, 0.5, 30] }] }
    play: [ann open-door, "ann move 14,10"]
    expect: { ann: { at: [14, 10], move: 0 } }
