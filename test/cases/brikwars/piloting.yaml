version: 1
game: brikwars
position:
  blue:
    car: { at: [10, 10], creation: { size: 2, move: 8 }, gear: [gun] }
    ann: { rides: car, abilities: [piloting] }
  red: { bob: { at: [21, 10] } }

cases:
  - name: It steers, and still has its Action to fire
    play: ["car move 14,10", car shoot bob, [3], [5]]
    expect: { bob: { status: out, by: ann } }

  - name: Ramming still takes its Action
    position: { red: { bob: { at: [17, 10] } } }
    play: [car ram bob, [1]]
    expect: { ann: { actions: 0 } }
