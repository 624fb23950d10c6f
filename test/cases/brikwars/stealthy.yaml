version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [19, 10], abilities: [stealthy] } }

cases:
  - name: In the open it counts as a third hidden
    play: [ann shoot bob, [3]]
    expect: { events: [{ type: attack, roll: { total: 2 } }] }

  - name: But never more than two thirds
    position: { terrain: &wall [{ kind: low, box: [17.5, 8, 0.5, 4] }] }
    play: [ann shoot bob, [4]]
    expect: { events: [{ type: attack, roll: { total: 2 } }] }

  - name: In two thirds of real cover, it can hide
    position: { terrain: *wall, active: red }
    play: [bob hide]
    expect: { bob: { hidden: true, actions: 0 } }

  - name: In a third, it cannot
    position: { terrain: [{ kind: low, box: [17.5, 10.2, 0.5, 3] }], active: red }
    play: [bob, { refuse: hide }]
