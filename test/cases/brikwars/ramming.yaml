version: 1
game: brikwars
position:
  blue: { car: { at: [10, 10], creation: { size: 2, level: 1, move: 10 } }, ann: { rides: car } }
  red: { bob: { at: [17, 10] }, bea: { at: [38, 28] } }

cases:
  - name: With Momentum 2, both take 2d6
    play: [car ram bob, [2], [2, 3], [4, 4], [7]]
    expect: { bob: { status: out, by: ann }, car: { hp: 1, move: 0 }, ann: { actions: 0 } }
