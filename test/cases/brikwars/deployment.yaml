version: 1
game: brikwars
position:
  start: set-up
  blue: { ann: { at: [3, 10] }, al: { at: [3, 20] } }
  red: { bob: { at: [37, 10] } }

cases:
  - name: A unit can be moved about its own zone, but not out of it or onto a friend
    play: [[5], [2], ann, { refuse: ["7,10", "3,19.5"], answer: "5,4" }, ready, ready]
    expect: { ann: { at: [5, 4] }, prompt: unit }
