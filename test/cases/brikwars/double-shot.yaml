version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [double-shot], gear: [smg] } }
  red: { bob: { at: [15, 10] }, bea: { at: [15, 13] }, ben: { at: [15, 6.9] } }

cases:
  - name: A gun of two shots takes a third, at a target within 2 inches of the first
    play: [ann shoot bob, { refuse: ben, answer: bea }, [2], [2], [3], [5]]
    expect: { bob: { hp: 1 }, bea: { status: out } }

  - name: Not with a weapon that is not held in the hand
    position:
      {
        blue:
          { ann: { at: [10, 10], abilities: [double-shot], creation: { size: 1, mind: full }, gear: [gun] } },
      }
    play: [ann shoot bob, [2]]
    expect: { prompt: unit }

  - name: A hand-held launcher fires a second explosive, and its 5 kills where the first one's 2 did not
    position:
      blue:
        { ann: { at: [10, 10], abilities: [double-shot], gear: [launcher, { item: explosive, count: 2 }] } }
      red: { bob: { at: [15, 10] } }
    play: [ann fire-launcher bob, [4], [2], [4], [5]]
    expect: { bob: { status: out } }
