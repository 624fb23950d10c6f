version: 1
game: brikwars
position:
  red: { bob: { at: [11.5, 10], stats: { hp: 2 } } }

cases:
  - name: An eye is -1 at range, and a hand -1 in close combat
    position:
      { blue: { ann: { at: [10, 10], injuries: [eye, hand, hand], gear: [short-ranged, hand-weapon] } } }
    play: [ann shoot bob, [3], end-turn end-turn ann strike bob pass, [3]]
    expect: { events: [{ type: attack, roll: { total: 2 } }, { type: attack, roll: { total: 1 } }] }

  - name: A bad arm holds one one-handed weapon
    position: { blue: { ann: { at: [10, 10], injuries: [arm], gear: [long-ranged, hand-weapon, shield] } } }
    expect: { ann: { held: [hand-weapon] } }

  - name: Stupidity costs the Action on a 1
    position: { start: turn-start, blue: { ann: { at: [10, 10], injuries: [stupidity] } } }
    play: [[1]]
    expect: { ann: { actions: 0, move: 5 } }

  - name: Frenzy adds an Attack
    position: { blue: &frenzied { ann: { at: [10, 10], injuries: [frenzy], gear: [hand-weapon] } } }
    play: [ann strike bob, [2], [5], [2], [5]]
    expect: { bob: { hp: 1 } }

  - name: And forbids parries
    position: { active: red, blue: *frenzied }
    play: [bob shove ann]
    expect: { roll: skill }

  - name: A smashed leg sprints only to charge
    position: { blue: { ann: { at: [2, 10], injuries: [smashed-leg], gear: [hand-weapon] } } }
    play: [ann, { refuse: sprint }, charge bob]
    expect: { roll: sprint }

  - name: Nerves are -1 more on a Response
    position:
      { active: red, blue: { ann: { at: [2, 10], injuries: [nerves], gear: [long-ranged], actions: 1 } } }
    play: ["bob move 10,10", ann, [5]]
    expect: { events: [{ type: attack, roll: { total: 2 } }] }

  - name: Hatred rerolls a first miss against the hated
    position: { blue: { ann: { at: [10, 10], hates: [{ warband: red }], gear: [hand-weapon] } } }
    play: [ann strike bob, [1], [2], [5]]
    expect: { bob: { hp: 2 } }

  - name: And nobody else
    position: { blue: { ann: { at: [10, 10], hates: [{ warband: red, unit: Bea }], gear: [hand-weapon] } } }
    play: [ann strike bob, [1]]
    expect: { prompt: unit }

  - name: Scars put off all but the Hardened
    position:
      blue:
        {
          ann: { at: [10, 10], gear: [heavy-weapon] },
          al: { at: [13, 10], injuries: [hardened], gear: [heavy-weapon] },
        }
      red: { bob: { at: [11.5, 10], injuries: [scars] } }
    play: [ann strike bob, [3], al strike bob, [2]]
    expect: { events: [{ type: attack, roll: { total: 2 } }, { type: attack, roll: { total: 2 } }] }
