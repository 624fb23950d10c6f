version: 1
game: heroclix
cases:
  - name: A figure picks up an object beside its path, without slowing
    position:
      objects: [{ weight: light, at: C5 }]
      figures:
        hero: { at: A4, speed: 5 }
        foe: { seat: 1, at: L8 }
    play: [hero move pick-up:light-object-1 F4]
    expect: { hero: { at: F4, holding: light }, objects: [] }

  - name: The detour counts against its speed
    position:
      objects: [{ weight: light, at: A1 }]
      figures:
        hero: { at: A4, speed: 4 }
        foe: { seat: 1, at: L8 }
    play:
      - hero move
      - offer: A8
      - pick-up:light-object-1
      - offer: A4
      - refuse: A5

  - name: A heavy object needs Super Strength, and slows nobody
    position:
      objects: [{ weight: heavy, at: B1 }]
      map:
        terrain: |
          . . . . . .
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: F1 }
    play:
      - hero move
      - refuse: pick-up:heavy-object-1
      - offer: B1 D1

  - name: It holds one object, and handles one in a move
    position:
      objects: [{ weight: light, at: B4 }]
      figures:
        hero: { at: A4, holding: light }
        foe: { seat: 1, at: L8 }
    play:
      - hero move
      - refuse: pick-up:light-object-1
      - put-down C3
      - refuse: pick-up:light-object-1
      - D4
    expect: { hero: { holding: null }, objects: [light B4, light C3] }

  - name: Swinging a light object adds 1
    position:
      figures:
        hero: { at: C4, holding: light }
        foe: { seat: 1, at: D4 }
    play: [hero swing foe, [3, 4]]
    expect: { foe: { click: 4 }, hero: { holding: null }, objects: [] }

  - name: Swinging a heavy object adds 2
    position:
      figures:
        hero: { at: C4, powers: [super-strength], holding: heavy }
        foe: { seat: 1, at: D4 }
    play: [hero swing foe, [3, 4], leave]
    expect: { foe: { click: 5 } }

  - name: A miss uses the object up
    position:
      figures:
        hero: { at: C4, holding: light }
        foe: { seat: 1, at: D4 }
    play: [hero swing foe, [1, 2]]
    expect: { hero: { holding: null }, objects: [] }

  - name: A plain attack leaves it in hand
    position:
      figures:
        hero: { at: C4, holding: light }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [3, 4]]
    expect: { foe: { click: 3 }, hero: { holding: light } }

  - name: A light object is thrown 6 squares for a fixed 2
    position:
      figures:
        hero: { at: A4, holding: light, damage: 4 }
        pal: { at: A5, powers: [enhancement] }
        foe: { seat: 1, at: G4 }
        far: { seat: 1, at: H1 }
    play:
      - hero throw
      - refuse: far
      - foe
      - [3, 4]
    expect: { foe: { click: 3 }, hero: { holding: null } }

  - name: A heavy object is thrown at one target for a fixed 3
    position:
      figures:
        hero: { at: A4, powers: [super-strength], holding: heavy, range: 6, targets: 2 }
        foe: { seat: 1, at: E4 }
        thug: { seat: 1, at: E1 }
    play: [hero throw foe, [3, 4]]
    expect: { foe: { click: 4 } }

  - name: A heavy object on the map hinders a line of fire
    position:
      objects: [{ weight: heavy, at: C4 }]
      figures:
        hero: { at: A4, range: 6 }
        foe: { seat: 1, at: E4 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 1 } }

  - name: A light one does not
    position:
      objects: [{ weight: light, at: C4 }]
      figures:
        hero: { at: A4, range: 6 }
        foe: { seat: 1, at: E4 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: A figure that is knocked out drops its object
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, holding: light, clicks: 1 }
        thug: { seat: 1, at: H4 }
    play: [hero close foe, [3, 4]]
    expect: { objects: [light D4] }

  - name: A figure that loses Super Strength drops a heavy object
    position:
      figures:
        hero: { at: A4, powers: [outwit] }
        foe: { seat: 1, at: D4, powers: [super-strength], holding: heavy }
    play: [hero outwit foe super-strength]
    expect: { foe: { holding: null }, objects: [heavy D4] }

  - name: An object dropped on another is lost
    position:
      objects: [{ weight: light, at: D4 }]
      figures:
        hero: { at: C4, damage: 1 }
        foe: { seat: 1, at: D4, holding: heavy, dial: [[8, 10 super-strength, 16, 2], [8, 10, 16, 2]] }
    play: [hero close foe, [3, 4]]
    expect: { foe: { holding: null }, objects: [light D4] }

  - name: An object can be snatched while passing through a friend's square
    position:
      objects: [{ weight: light, at: C1 }]
      map:
        terrain: |
          . . . . . . . .
      figures:
        hero: { at: A1 }
        pal: { at: B1 }
        scout: { at: C1 }
        guard: { at: D1 }
        foe: { seat: 1, at: H1 }
    play: [hero move pick-up:light-object-1 E1]
    expect: { hero: { holding: light } }

  - name: An object can be left while passing through a friend's square
    position:
      map:
        terrain: |
          . . . . . . . .
      figures:
        hero: { at: A1, holding: light }
        pal: { at: B1 }
        scout: { at: C1 }
        guard: { at: D1 }
        foe: { seat: 1, at: H1 }
    play: [hero move put-down C1 E1]
    expect: { hero: { at: E1, holding: null }, objects: [light C1] }

  - name: It cannot be left on a way that leads to nowhere to stop
    position:
      map:
        terrain: |
          . . . . . . . .
      figures:
        hero: { at: A1, holding: light, speed: 3 }
        pal: { at: B1 }
        scout: { at: C1 }
        guard: { at: D1 }
        foe: { seat: 1, at: H1 }
    play:
      - hero move put-down
      - offer: C1
      - refuse: D1 E1

  - name: A heavy object in the target's own square hinders too
    position:
      objects: [{ weight: heavy, at: E4 }]
      figures:
        hero: { at: A4, range: 6 }
        foe: { seat: 1, at: E4 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 1 } }

  - name: A throw that misses uses the object up
    position:
      figures:
        hero: { at: A4, holding: light }
        foe: { seat: 1, at: E4 }
    play: [hero throw foe, [1, 2]]
    expect: { hero: { holding: null }, foe: { click: 1 }, objects: [] }
