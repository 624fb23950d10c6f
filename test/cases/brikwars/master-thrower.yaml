version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [master-thrower], gear: [{ item: hand-weapon, count: 4 }] } }
  red: { bob: { at: [14, 10] }, bea: { at: [10, 14] }, ben: { at: [6, 10] } }

cases:
  - name: Three weapons at three targets, and not a fourth
    play: [ann throw-hand-weapon bob bea ben, [3], [2], [5], [3], [2], [5], [3], [2], [4]]
    expect: { ann: { kills: [bob, bea], held: [], stowed: [hand-weapon] }, prompt: unit }

  - name: It can stop at one
    play: [ann throw-hand-weapon bob done, [2]]
    expect: { ann: { held: [hand-weapon] } }
