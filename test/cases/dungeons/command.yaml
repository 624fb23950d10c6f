version: 1
game: dungeons
cases:
  - name: A 6 gives an extra activation, which may be a figure's second
    position:
      figures:
        hero: { seat: 0, at: A1, damage: 2 command }
      start: turn-start
    play:
      - [6]
      - hero move B1 done hero move C1 done
      - refuse: [hero]
  - name: A 5 does not
    position:
      figures:
        hero: { seat: 0, at: A1, damage: 2 command }
      start: turn-start
    play:
      - [5]
    expect: { extra: 0 }
  - name: At 1 it needs no roll
    position:
      figures:
        hero: { seat: 0, at: A1, damage: 2 command }
      start: turn-start
    rules: { command: { needs: 1 } }
    expect: { extra: 1 }
  - name: A vulnerable figure cannot take it
    position:
      figures:
        hero: { seat: 0, at: A1, tokens: 2 }
      extra: 1
    play:
      - refuse: [hero]
  - name: The Spawn roll for theirs too
    position:
      figures:
        hero: { seat: 0, at: A1 }
        orc: { at: L8, damage: 2 command }
    play:
      - end-turn
      - [2]
      - [6]
    expect: { activations: 2, extra: 1 }
