version: 1
game: heroclix
cases:
  - name: Doubles knock the target straight back, one square for each click taken
    position:
      figures:
        hero: { at: C4, damage: 3 }
        foe: { seat: 1, at: D4, powers: [toughness] }
    play: [hero close foe, [4, 4], push]
    expect: { foe: { at: F4 } }

  - name: The attacker may leave it
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4 }
    play: [hero close foe, [4, 4], leave]
    expect: { foe: { at: D4 } }

  - name: No clicks taken, no knock back
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, powers: [invulnerability] }
    play: [hero close foe, [4, 4]]
    expect: { prompt: figure, foe: { at: D4 } }

  - name: Out of line, it goes diagonally away
    position:
      figures:
        hero: { at: A4, range: 6 }
        foe: { seat: 1, at: E5 }
    play: [hero range foe, [4, 4], push]
    expect: { foe: { at: G7 } }

  - name: A wall stops it, and deals 1 more
    position:
      map:
        terrain: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
        walls: [E2|F2]
      figures:
        hero: { at: B2, damage: 3 }
        foe: { seat: 1, at: C2, defense: 17 }
    play: [hero close foe, [4, 4], push]
    expect: { foe: { at: E2, click: 5 } }

  - name: Coming to rest beside a wall does no harm
    position:
      map:
        terrain: |
          . . . . . . .
        walls: [D1|E1]
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: B1 }
    play: [hero close foe, [4, 4], push]
    expect: { foe: { at: D1, click: 3 } }

  - name: Blocking terrain deals 1
    position:
      map:
        terrain: |
          . . . #
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: B1 }
    play: [hero close foe, [4, 4], push]
    expect: { foe: { at: C1, click: 4 } }

  - name: Higher ground deals 1, even at stairs
    position:
      map:
        terrain: |
          . . . .
        elevation: |
          1 1 1 2
        stairs: [[C1, D1]]
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: B1 }
    play: [hero close foe, [4, 4], push]
    expect: { foe: { at: C1, click: 4 } }

  - name: The map's edge deals 1
    position:
      map:
        terrain: |
          . .
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: B1 }
    play: [hero close foe, [4, 4], push]
    expect: { foe: { at: B1, click: 4 } }

  - name: A blocked corner deals 1
    position:
      map:
        terrain: |
          . . . .
          . . # .
          . # . .
          . . . .
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: B2 }
    play: [hero close foe, [4, 4], push]
    expect: { foe: { at: B2, click: 4 } }

  - name: A figure stops it harmlessly, even one behind a wall
    position:
      map:
        terrain: |
          . . . . .
        walls: [C1|D1]
      figures:
        hero: { at: A1, damage: 3 }
        foe: { seat: 1, at: B1 }
        thug: { seat: 1, at: D1 }
    play: [hero close foe, [4, 4], push]
    expect: { foe: { at: C1, click: 4 }, thug: { click: 1 } }

  - name: A fall stops it and deals 2
    position:
      map:
        terrain: |
          . . . . . .
        elevation: |
          2 2 1 1 1 1
      figures:
        hero: { at: A1, damage: 3 }
        foe: { seat: 1, at: B1 }
    play: [hero close foe, [4, 4], push]
    expect: { foe: { at: C1, click: 6 } }

  - name: That damage is reduced separately
    position:
      map:
        terrain: |
          . . . . . .
        elevation: |
          2 2 1 1 1 1
      figures:
        hero: { at: A1, damage: 3 }
        foe: { seat: 1, at: B1, powers: [toughness] }
    play: [hero close foe, [4, 4], push]
    expect: { foe: { at: C1, click: 4 } }

  - name: Hindering terrain does not slow it
    position:
      map:
        terrain: |
          . . % . . .
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: B1 }
    play: [hero close foe, [4, 4], push]
    expect: { foe: { at: D1 } }

  - name: A figure hit onto a click with Combat Reflexes stays put
    position:
      figures:
        hero: { at: C4, damage: 1 }
        foe: { seat: 1, at: D4, dial: [[8, 10, 16, 2], [8, 10, 16 combat-reflexes, 2]] }
    play: [hero close foe, [4, 4]]
    expect: { prompt: figure, foe: { at: D4 } }

  - name: The farthest goes first, and makes room
    position:
      figures:
        hero: { at: A4, powers: [energy-explosion], range: 6 }
        foe: { seat: 1, at: D4 }
        thug: { seat: 1, at: E4 }
    play: [hero energy-explosion foe, [4, 4], push push]
    expect: { foe: { at: F4 }, thug: { at: G4 } }

  - name: From a large base it goes straight away from the nearest square in line
    position:
      figures:
        titan: { at: C4, base: [2, 2] }
        foe: { seat: 1, at: E5 }
    play: [titan close foe, [4, 4], push]
    expect: { foe: { at: G5 } }
