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

  - name: The extra shot does not pass to a member of a squad who is over 2 inches from the first target
    position:
      red:
        bob: { at: [15, 10], squad: Mob }
        bea: { at: [15, 12.5], squad: Mob }
        ben: { at: [14, 14.5], squad: Mob }
        bix: { at: [13, 16.5], squad: Mob }
        bud: { at: [12, 18.5], squad: Mob }
    play: [ann shoot bob, bob, [3], [5], [3], [5]]
    expect: { bob: { status: out }, bea: { status: out }, ben: { hp: 1 }, prompt: unit }
