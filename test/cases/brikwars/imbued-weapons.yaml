version: 1
game: brikwars
position:
  blue:
    {
      brando:
        { at: [10, 10], class: champion, gear: [{ item: hand-weapon, name: Staff, magic: { flight: 4 } }] },
    }
  red: { bob: { at: [30, 10] } }
  terrain: [{ kind: tall, box: [11.5, 0, 1, 30] }]

cases:
  - name: Brando's staff flies him 4 inches, and he can walk the fifth
    play: [brando move, { refuse: "14.5,10", answer: "14,10" }, "brando move 15,10"]
    expect: { brando: { at: [15, 10], move: 0 } }

  - name: Only while he holds it
    play: [brando drop-staff brando move, { refuse: "14,10" }]

  - name: An item can lend a statistic and an ability
    position:
      terrain: []
      blue:
        {
          ann:
            {
              at: [22, 10],
              class: hero,
              gear: [{ item: long-ranged, magic: { skill: 1, abilities: [sniper] } }],
            },
        }
    play: [ann shoot bob, [2], [2]]
    expect: { bob: { status: out }, events: [{ type: attack, roll: { total: 5 } }] }
