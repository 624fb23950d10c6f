version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [19, 10] }, bea: { at: [30, 20] } }
  rounds: 1

cases:
  - name: After the last round, the smaller share lost wins
    play: [ann shoot bob, [3], [4], end-turn, end-turn]
    expect: { winners: [0] }

  - name: Equal shares are a draw
    play: [end-turn, end-turn]
    expect: { winners: [] }

  - name: With three armies, one falling does not end it, and its turn is skipped
    position: { red: { bob: { at: [19, 10] } }, green: { cy: { at: [30, 20] } } }
    play: [ann shoot bob, [3], [4], end-turn]
    expect: { winners: null, active: 2 }
