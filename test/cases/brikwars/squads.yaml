version: 1
game: brikwars
position:
  blue:
    ann: { at: [10, 8.5], squad: Guard, gear: [long-ranged] }
    al: { at: [10, 10], squad: Guard, gear: [long-ranged] }
    amy: { at: [10, 11.5], squad: Guard, gear: [long-ranged, body-armor] }
  red:
    bob: { at: [18, 10], squad: Mob }
    bea: { at: [19, 12.5], squad: Mob }
    ben: { at: [19.5, 7.5], squad: Mob }

cases:
  - name: It moves as one, at its slowest member's pace
    play: [ann move, { refuse: "14.5,10", answer: "14,10" }]
    expect: { ann: { at: [14, 8.5] }, al: { at: [14, 10] }, amy: { at: [14, 11.5] } }

  - name: It rolls once to sprint
    play: ["ann sprint 10,29", [2]]
    expect: { ann: { at: [10, 14.5], actions: 0 }, amy: { at: [10, 17.5], actions: 0 } }

  - name: Hits go to the nearest, whoever was named; and two are no longer a squad
    play: [ann shoot ben, [3], [4], [2], [2]]
    expect:
      events: [{ type: attack, target: bob }, { type: attack, unit: al, target: bea }]
      bob: { status: out }
      bea: { squad: null }

  - name: Forming up takes three, and their Actions
    position:
      { blue: { ann: { at: [10, 8] }, al: { at: [10, 11] }, amy: { at: [10, 14] }, ava: { at: [10, 17.1] } } }
    play: [ann form-squad al, { refuse: done }, amy, { refuse: ava }, done]
    expect: { amy: { squad: ann's squad, actions: 0 }, ava: { squad: null } }

  - name: A member that cannot move is left behind, and drops out
    position:
      blue:
        ann: { at: [10, 8.5], squad: Guard }
        al: { at: [10, 10], squad: Guard }
        amy: { at: [10, 11.5], squad: Guard }
        ava: { at: [10, 13], squad: Guard, disrupted: true }
    play: ["ann move 14,10"]
    expect: { ava: { at: [10, 13], squad: null }, amy: { squad: Guard } }

  - name: Hits can instead be combined on a member who is not the nearest
    position:
      blue: { ann: { at: [10, 14], gear: [long-ranged] }, al: { at: [10, 16], gear: [long-ranged] } }
      red:
        {
          bob: { at: [15, 11], squad: B },
          bea: { at: [17, 12.5], squad: B },
          ben: { at: [18, 15], squad: B },
        }
    play: [ann combine ben al done, [4], [4], [2], [2]]
    expect: { ben: { status: out }, bob: { hp: 1 } }
