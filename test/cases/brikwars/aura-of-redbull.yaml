version: 1
game: brikwars
position:
  blue:
    ann: { at: [10, 10], abilities: [aura-of-redbull] }
    al: { at: [23, 10] }
    amy: { at: [10, 23.1] }
    nag: { at: [5, 5], stock: horse }
  red: { bob: { at: [15, 15] } }

cases:
  - name: Friendly minifigs within 12 inches, itself included, have 2 more
    expect: { ann: { move: 7 }, al: { move: 7 }, amy: { move: 5 }, nag: { move: 10 }, bob: { move: 5 } }

  - name: Two do not stack
    position:
      {
        blue:
          {
            ann: { at: [10, 10], abilities: [aura-of-redbull] },
            al: { at: [12, 10], abilities: [aura-of-redbull] },
          },
      }
    expect: { ann: { move: 7 } }

  - name: A horse is no minifig, and keeps its 10
    position:
      blue: { ann: { at: [10, 10], abilities: [aura-of-redbull] }, cob: { at: [14, 10], stock: horse } }
      red: { bob: { at: [30, 10] } }
    play: []
    expect: { cob: { move: 10 }, ann: { move: 7 } }
