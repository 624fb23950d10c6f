version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [short-ranged, explosive] } }
  red: { bob: { at: [15, 10], abilities: [dodgey] } }

cases:
  - name: A 6 makes a shot fail
    play: [ann shoot bob, [3], [6]]
    expect: { bob: { hp: 1 } }

  - name: A 4 does not
    play: [ann shoot bob, [3], [4], [5]]
    expect: { bob: { status: out } }

  - name: It is no help against a blast
    play: [ann throw-explosive bob, [4], [3], [5]]
    expect: { bob: { status: out } }
