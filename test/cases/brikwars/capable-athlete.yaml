version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [capable-athlete], gear: [two-handed-weapon, body-armor] } }
  red: { bob: { at: [30, 10] } }

cases:
  - name: It keeps its whole Move
    play: ["ann move 15,10"]
    expect: { ann: { at: [15, 10], move: 0 } }
