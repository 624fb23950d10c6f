version: 1
game: horrorclix
cases:
  - name: A passing monster turns a victim up, and goes on
    rule-set: base
    position:
      victims: [{ at: C5, face-down: true }]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move via C4 H4
    expect: { ghoul: { at: H4 }, victims: [Jogger C5] }

  - name: A wall keeps it face down
    rule-set: base
    position:
      victims: [{ at: C5, face-down: true }]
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
        walls: [A4:L4 north, A4:L4 south]
      monsters:
        Ghoul: { at: A4 }
        Hag: { seat: 1, at: L5 }
    play:
      - ghoul move H4
    expect: { victims: [face-down C5] }

  - name: A victim goes through neither a monster nor a victim
    rule-set: base
    position:
      victims: [D4, F4]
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
        walls: [A4:L4 north, A4:L4 south]
      start: suspense
      monsters:
        Ghoul: { at: B4 }
        Hag: { seat: 1, at: L5 }
    play:
      - victim-1
      - offer: [C4, D4, E4]
      - refuse: [A4, B4, F4, G4]

  - name: Terrain halves its speed
    rule-set: base
    position:
      victims: [D4]
      map:
        terrain: |
          ............
          ............
          ............
          ...%........
          ............
          ............
          ............
          ............
      start: suspense
      monsters:
        Ghoul: { at: A1 }
        Hag: { seat: 1, at: L5 }
    play:
      - victim-1
      - offer: [F4]
      - refuse: [G4]

  - name: A shoved monster turns nobody up
    rule-set: base
    position:
      victims: [{ at: H4, face-down: true }]
      monsters:
        Ghoul: { at: D4, attack: 10 shove }
        Hag: { seat: 1, at: E4 }
    play:
      - ghoul close:shove hag
      - [3, 3]
      - G4
    expect: { victims: [face-down H4] }
