version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [two-handed-weapon] } }
  red: { bob: { at: [11.2, 10] } }

cases:
  - name: It backs off to an inch, and strikes with 2d6
    play: [ann strike bob, [4], [2, 3]]
    expect: { ann: { at: [9.2, 10] }, bob: { status: out } }

  - name: With its back to a wall it is a Random Object, of Use 3 and 1d6 - 2
    position: { terrain: [{ kind: tall, box: [8, 5, 1.5, 10] }] }
    play: [ann strike bob, [3], [5]]
    expect: { bob: { hp: 1 }, events: [{ type: damage, damage: 3 }] }
