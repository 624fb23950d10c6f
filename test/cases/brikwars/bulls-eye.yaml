version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [bulls-eye], gear: [long-ranged] } }
  red: { bob: { at: [19, 10] } }
  terrain: [{ kind: tall, box: [17.5, 9.9, 0.5, 3] }]

cases:
  - name: A wall that hides two thirds costs nothing
    play: [ann shoot bob, [3], [4]]
    expect: { bob: { status: out } }

  - name: Unless the target is Stealthy
    position: { red: { bob: { at: [19, 10], abilities: [stealthy] } } }
    play: [ann shoot bob, [3]]
    expect: { events: [{ type: attack, roll: { total: 1 } }] }

  - name: Some of it must be visible
    position: { terrain: [{ kind: tall, box: [17.5, 8, 0.5, 4] }] }
    play: [ann, { refuse: shoot }]

  - name: Another base still counts
    position: { terrain: [], red: { bob: { at: [19, 10] }, bea: { at: [17, 10.7] } } }
    play: [ann shoot bob, [3]]
    expect: { events: [{ type: attack, roll: { total: 2 } }] }
