version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], stats: { hp: 1 } } }
  red: { bob: { at: [19, 10] }, bea: { at: [30, 20] } }
  terrain: [{ kind: tall, box: [14, 5, 1, 10] }]

cases:
  - name: Units can be wounded, armed, taken out and brought back, and terrain removed
    play:
      - edit: { type: wounds, unit: ann, wounds: 1 }
      - edit: { type: item, unit: ann, item: short ranged, has: true }
      - edit: { type: take-out, unit: bob, by: ann }
      - expect: { ann: { hp: 1, held: [short-ranged], kills: [bob] } }
      - edit: { type: terrain, index: 0, standing: false }
      - edit: { type: place, unit: bob, at: [14.5, 10] }
    expect: { bob: { at: [14.5, 10], hp: 1, by: null } }

  - name: Routing the other army ends the battle
    play: [{ edit: { type: rout, seat: 1 } }]
    expect: { winners: [0], routed: [false, true] }
