version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] } }
  red: { bob: { at: [19, 10] } }

cases:
  - name: A roll that equals the Use hits
    play: [ann shoot bob, [3], [4]]
    expect: { bob: { status: out, by: ann }, ann: { kills: [bob], actions: 0 }, winners: [0] }

  - name: One less misses
    play: [ann shoot bob, [2]]
    expect: { bob: { hp: 1 }, events: [{ type: attack, hit: false }] }
