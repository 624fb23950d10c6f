version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [shield], fighting: [bob] } }
  red: { bob: { at: [11.5, 10], gear: [hand-weapon] } }

cases:
  - name: The enemy's free strike cannot be parried
    play: ["ann move 6,10", [2], [5]]
    expect: { ann: { status: out } }

  - name: A survivor gets away
    play: ["ann move 6,10", [2], [4]]
    expect: { ann: { at: [6, 10], fighting: [] } }

  - name: A shove first avoids it
    play: [ann shove bob pass, [2], "ann move 6,10"]
    expect: { ann: { at: [6, 10] } }

  - name: Each enemy that it leaves strikes once
    position:
      blue: { ann: { at: [10, 10], fighting: [bob, bea] } }
      red: { bob: { at: [11.2, 10], gear: [hand-weapon] }, bea: { at: [8.8, 10], gear: [hand-weapon] } }
    play: ["ann move 10,5", [1], [1]]
    expect: { ann: { at: [10, 5] }, events: [{ type: attack, unit: bob }, { type: attack, unit: bea }] }
