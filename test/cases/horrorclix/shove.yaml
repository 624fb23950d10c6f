version: 1
game: horrorclix
cases:
  - name: The target is pushed up to 2 spaces straight away
    rule-set: base
    position:
      monsters:
        Ghoul: { at: D4, attack: 10 shove }
        Hag: { seat: 1, at: E5 }
    play:
      - ghoul close:shove hag
      - [3, 3]
      - offer: [F6, skip]
      - refuse: [H8, F5]
      - G7
    expect: { hag: { at: G7, click: 3 } }

  - name: It stops at an obstacle
    rule-set: base
    position:
      map:
        terrain: |
          ............
          ............
          ............
          ............
          ............
          ............
          ............
          ............
        walls: ["F4|G4"]
      monsters:
        Ghoul: { at: D4, attack: 10 shove }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul close:shove hag
      - [3, 3]
      - refuse: [G4]
      - F4
    expect: { hag: { at: F4 } }
