version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], abilities: [infinite-pockets] } }
  red: { bob: { at: [15, 10] } }

cases:
  - name: Each item takes 2 inches of Move, and works
    play:
      [ann pull-out-tool ann pull-out-short-ranged ann, { refuse: pull-out-hand-weapon }, shoot bob, [3], [5]]
    expect: { ann: { held: [short-ranged, tool], move: 1 }, bob: { status: out } }
