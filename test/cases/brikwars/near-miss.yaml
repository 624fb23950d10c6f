version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [explosive] } }
  red: { bob: { at: [16, 10] } }

cases:
  - name: A miss by 2 at three o'clock lands 2 inches to the thrower's right
    play: [ann throw-explosive bob, [4], [1], [3], [2]]
    expect: { events: [{ type: explosion, at: { x: 16, y: 12 } }] }

  - name: Twelve o'clock is straight on
    play: [ann throw-explosive bob, [4], [2], [12], [2]]
    expect: { events: [{ type: explosion, at: { x: 17, y: 10 } }] }

  - name: A critical failure that would have hit still lands an inch off
    position:
      blue: { ann: { at: [10, 10], stats: { skill: 3 }, gear: [explosive] } }
      red: { bob: { at: [16, 10] } }
    play: [ann throw-explosive bob, [4], [1], [12], [2]]
    expect: { events: [{ type: scatter, inches: 1 }] }
