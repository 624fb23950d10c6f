version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [off-the-block] } }
  red: { bob: { at: [30, 25] } }

cases:
  - name: It sprints 5 + 2d6
    play: ["ann sprint 30,10", [3, 4]]
    expect: { ann: { at: [22, 10] } }
