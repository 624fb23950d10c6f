version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }

cases:
  - name: Six inches is -1
    position: { red: { bob: { at: [19, 10], moved: 6 } } }
    play: [ann shoot bob, [3]]
    expect: { events: [{ type: attack, roll: { total: 2 } }] }

  - name: A little less is nothing
    position: { red: { bob: { at: [19, 10], moved: 5.9 } } }
    play: [ann shoot bob, [2]]
    expect: { events: [{ type: attack, roll: { total: 2 } }] }

  - name: A charger gains nothing from its speed, so a Response is at -2 alone
    position:
      active: red
      blue: { ann: { at: [10, 10], gear: [long-ranged], actions: 1 } }
      red: { bob: { at: [18.5, 10], stats: { move: 3 }, gear: [hand-weapon] } }
    play: [bob charge ann, ann, [5], [4]]
    expect: { bob: { status: out }, events: [{ type: attack, roll: { total: 3 } }] }
