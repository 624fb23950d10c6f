version: 1
game: heroclix
cases:
  - name: Damage 3 smashes an adjacent blocking square into debris, with no roll
    position:
      map:
        terrain: |
          . # . . . .
          . . # . . .
      figures:
        hero: { at: A1, damage: 3 }
        foe: { seat: 1, at: F1 }
    play:
      - hero destroy-close
      - refuse: C2
      - B1
    expect: { terrain: { B1: hindering }, hero: { tokens: 1 } }

  - name: Damage 2 is not enough, even with Empower, since this is no attack
    position:
      map:
        terrain: |
          . # . . . .
          . . . . . .
      figures:
        hero: { at: A1, range: 6 }
        pal: { at: A2, powers: [empower, enhancement] }
        foe: { seat: 1, at: F1 }
    play:
      - hero
      - offer: move
      - refuse: destroy-close destroy-range

  - name: Perplex can make it enough
    position:
      map:
        terrain: |
          . # . . . .
      figures:
        hero: { at: A1, powers: [perplex] }
        foe: { seat: 1, at: F1 }
    play: [hero perplex hero raise-damage, hero destroy-close B1]
    expect: { terrain: { B1: hindering } }

  - name: One length of wall goes, and leaves debris on both sides
    position:
      map:
        terrain: |
          . . . . . .
          . . . . . .
        walls: [A1:A2 east]
      figures:
        hero: { at: A1, damage: 3 }
        foe: { seat: 1, at: F1 }
    play: [hero destroy-close A1|B1]
    expect: { walls: [A2|B2], terrain: { A1: hindering, B1: hindering, A2: clear } }

  - name: Terrain in range and line of fire can be shot
    position:
      map:
        terrain: |
          . . # # . . .
          . . . . . . .
          . . . . . # .
      figures:
        hero: { at: A1, damage: 3, range: 4 }
        foe: { seat: 1, at: G3 }
    play:
      - hero destroy-range
      - refuse: D1 F3
      - C1
    expect: { terrain: { C1: hindering, D1: blocking } }

  - name: It cannot be shot while next to an enemy
    position:
      map:
        terrain: |
          . . . #
          . . . .
      figures:
        hero: { at: A1, damage: 3, range: 4 }
        foe: { seat: 1, at: A2 }
    play:
      - hero
      - offer: close
      - refuse: destroy-range

  - name: An object can be destroyed
    position:
      objects: [{ weight: heavy, at: D4 }]
      figures:
        hero: { at: C4, damage: 3 }
        foe: { seat: 1, at: H4 }
    play: [hero destroy-close heavy-object-1]
    expect: { objects: [], terrain: { D4: clear } }

  - name: It can follow a Charge
    position:
      map:
        terrain: |
          . . . # . . .
      figures:
        hero: { at: A1, powers: [charge], damage: 3 }
        foe: { seat: 1, at: G1 }
    play: [hero charge C1 destroy-close D1]
    expect: { terrain: { D1: hindering }, hero: { tokens: 1 } }

  - name: A wall can be shot
    position:
      map:
        terrain: |
          . . . . . . .
        walls: [C1|D1, E1|F1]
      figures:
        hero: { at: A1, damage: 3, range: 6 }
        foe: { seat: 1, at: G1 }
    play:
      - hero destroy-range
      - refuse: E1|F1
      - C1|D1
    expect: { walls: [E1|F1] }
