version: 1
game: heroclix
cases:
  - name: It places a friend within 6 of itself and of the old square
    position:
      figures:
        hero: { at: D4, powers: [telekinesis] }
        pal: { at: B6 }
        foe: { seat: 1, at: L1 }
    play:
      - hero telekinesis pal
      - refuse: I6 K4
      - H6
    expect: { pal: { at: H6, tokens: 0 }, hero: { tokens: 1 } }

  - name: The new square is in the user's range
    position:
      figures:
        hero: { at: A4, powers: [telekinesis] }
        pal: { at: F6 }
        foe: { seat: 1, at: L1 }
    play:
      - hero telekinesis pal
      - offer: G4
      - refuse: H4

  - name: The new square is in line of fire of the old one
    position:
      map:
        terrain: |
          . . . . .
          . . . . .
          . # . . .
      figures:
        hero: { at: C1, powers: [telekinesis] }
        pal: { at: A3 }
        foe: { seat: 1, at: E1 }
    play:
      - hero telekinesis pal
      - offer: A1
      - refuse: C3 B3 E1

  - name: An enemy must be hit first, and takes no damage
    position:
      figures:
        hero: { at: A4, powers: [telekinesis] }
        foe: { seat: 1, at: E4 }
    play: [hero telekinesis foe, [3, 4], E1]
    expect: { foe: { at: E1, click: 1 } }

  - name: A missed enemy stays put
    position:
      figures:
        hero: { at: A4, powers: [telekinesis] }
        foe: { seat: 1, at: E4 }
    play: [hero telekinesis foe, [2, 3]]
    expect: { prompt: figure, foe: { at: E4 } }

  - name: It lifts neither itself nor a large base
    position:
      figures:
        hero: { at: A4, powers: [telekinesis] }
        pal: { at: A6 }
        titan: { at: C1, base: [2, 2] }
        foe: { seat: 1, at: L4 }
    play:
      - hero telekinesis
      - offer: pal
      - refuse: hero titan

  - name: The figure placed may act, but not with Telekinesis
    position:
      figures:
        hero: { at: A4, powers: [telekinesis] }
        pal: { at: A6, powers: [telekinesis] }
        foe: { seat: 1, at: L4 }
    play:
      - hero telekinesis pal C6
      - pal
      - offer: move
      - refuse: telekinesis

  - name: It moves an object, even a heavy one
    position:
      objects: [{ weight: heavy, at: C4 }]
      figures:
        hero: { at: A4, powers: [telekinesis] }
        foe: { seat: 1, at: L4 }
    play: [hero telekinesis-shift heavy-object-1 F2]
    expect: { objects: [heavy F2] }

  - name: It throws an object, even while next to an enemy
    position:
      objects: [{ weight: heavy, at: A6 }]
      figures:
        hero: { at: A4, powers: [telekinesis] }
        foe: { seat: 1, at: B4 }
    play:
      - hero
      - refuse: telekinesis
      - telekinesis-throw heavy-object-1 foe
      - [3, 4]
    expect: { foe: { click: 4 }, objects: [] }

  - name: Foiled by Shape Change, it may try another enemy
    position:
      figures:
        hero: { at: A4, powers: [telekinesis] }
        pal: { at: A6 }
        mimic: { seat: 1, at: E4, powers: [shape-change] }
        thug: { seat: 1, at: E1 }
    play:
      - hero telekinesis mimic
      - [5]
      - offer: done
      - refuse: mimic pal
      - thug
      - [3, 4]
      - C1
    expect: { mimic: { at: E4 }, thug: { at: C1 } }

  - name: Foiled by Shape Change, it is not made to move a friend
    position:
      figures:
        hero: { at: A4, powers: [telekinesis] }
        pal: { at: A6 }
        mimic: { seat: 1, at: E4, powers: [shape-change] }
    play: [hero telekinesis mimic, [5]]
    expect: { prompt: figure, pal: { at: A6 } }

  - name: It moves an object while next to an enemy
    position:
      objects: [{ weight: light, at: A6 }]
      figures:
        hero: { at: A4, powers: [telekinesis] }
        foe: { seat: 1, at: B4 }
    play: [hero telekinesis-shift light-object-1 A8]
    expect: { objects: [light A8] }
