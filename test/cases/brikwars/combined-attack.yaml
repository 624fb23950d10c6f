version: 1
game: brikwars
position:
  blue:
    ann: { at: [10, 8], gear: [long-ranged] }
    al: { at: [10, 12], gear: [long-ranged] }
    amy: { at: [10, 16], gear: [long-ranged] }
  red: { tank: { at: [19, 12], creation: { size: 4, level: 2, move: 8 }, gear: [{ item: gun, size: 3 }] } }

cases:
  - name: Three rifle hits that total 15 beat Armor dice of 7 + 6, and leave Size 3
    play: [ann combine tank al amy done, [3], [3], [3], [4], [4], [4], [7, 6]]
    expect: { tank: { hp: 3 }, amy: { actions: 0 }, events: [{ type: damage, damage: 15, lost: 1 }] }

  - name: A miss adds nothing
    play: [ann combine tank al done, [3], [1], [5], [3, 3]]
    expect: { tank: { hp: 4 }, amy: { actions: 1 } }

  - name: One unit cannot combine its own shots
    position: { blue: { ann: { at: [13, 12], gear: [smg] } } }
    play: [ann combine tank done, [3], [5], [2, 2], [3], [5], [2, 2]]
    expect: { tank: { hp: 2 } }
