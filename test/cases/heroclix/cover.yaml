version: 1
game: heroclix
cases:
  - name: Hindering terrain on the way gives +1, however much there is
    position:
      map:
        terrain: |
          . % % % %
      figures:
        hero: { at: A1, range: 6 }
        foe: { seat: 1, at: E1 }
    play: [hero range foe, [3, 4]]
    expect: { foe: { click: 3 }, events: [{ type: attacked, targets: [{ defense: 17 }] }] }

  - name: The target's own square counts
    position:
      map:
        terrain: |
          . . . . %
      figures:
        hero: { at: A1, range: 6 }
        foe: { seat: 1, at: E1 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 1 } }

  - name: The attacker's own square does not, and nor does water
    position:
      map:
        terrain: |
          % ~ ~ ~ ~
      figures:
        hero: { at: A1, range: 6 }
        foe: { seat: 1, at: E1 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: It is no help against a close attack
    position:
      map:
        terrain: |
          . %
      figures:
        hero: { at: A1 }
        foe: { seat: 1, at: B1 }
    play: [hero close foe, [2, 4]]
    expect: { foe: { click: 3 } }

  - name: Between levels, the target's square still counts
    position:
      map:
        terrain: |
          . . . . %
        elevation: |
          2 1 1 1 1
      figures:
        hero: { at: A1, range: 6 }
        foe: { seat: 1, at: E1 }
    play: [hero range foe, [2, 4]]
    expect: { foe: { click: 1 } }

  - name: Each target has its own line
    position:
      map:
        terrain: |
          . . . . %
          . . . . .
          . . . . .
      figures:
        hero: { at: A2, range: 6, targets: 2 }
        foe: { seat: 1, at: E1 }
        thug: { seat: 1, at: E3 }
    play: [hero range foe thug, [2, 4]]
    expect: { foe: { click: 1 }, thug: { click: 3 } }
