version: 1
game: heroclix
cases:
  - name: A 4 breaks away from any number of enemies
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4 }
        thug: { seat: 1, at: D5 }
    play: [hero move A4, [4]]
    expect: { hero: { at: A4 } }

  - name: A 3 fails, and the action is spent
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4 }
    play: [hero move A4, [3]]
    expect: { hero: { at: C4, tokens: 1 }, actions-left: 2 }

  - name: Failing loses the attack too
    position:
      figures:
        hero: { at: C4, powers: [charge] }
        foe: { seat: 1, at: D4 }
    play: [hero charge C5, [3]]
    expect: { prompt: figure, foe: { click: 1 } }

  - name: A 1 fails, whatever the bonus
    position:
      figures:
        hero: { at: C4, powers: [plasticity, hypersonic-speed] }
        foe: { seat: 1, at: D4 }
    play: [hero move A4, [1]]
    expect: { hero: { at: C4 } }

  - name: A 6 succeeds, whatever the penalty
    position:
      figures:
        hero: { at: C4 }
        foe: { seat: 1, at: D4, powers: [plasticity] }
        thug: { seat: 1, at: D5, powers: [plasticity] }
    play: [hero move A4, [6]]
    expect: { hero: { at: A4 } }

  - name: Nobody need break away from a friend, or across a wall
    position:
      map:
        terrain: |
          . . . .
          . . . .
        walls: [B1:B2 east]
      figures:
        hero: { at: B1 }
        pal: { at: B2 }
        foe: { seat: 1, at: C1 }
    play: [hero move A1]
    expect: { hero: { at: A1 } }
