version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged, explosive] } }
  red: { bob: { at: [19, 10] } }
  terrain: [{ kind: low, box: [17.5, 10.2, 0.5, 3] }]

cases:
  - name: A third hidden, at 8 inches; 4 - 1 hits, and Damage 3 + 1 ties
    play: [ann shoot bob, [4], [3]]
    expect: { bob: { hp: 1 }, events: [{ type: attack, roll: { total: 3 }, hit: true }] }

  - name: The same, but a Damage die of 4 kills
    play: [ann shoot bob, [4], [4]]
    expect: { bob: { status: out } }

  - name: Wholly behind a low wall is still only two thirds
    position: { terrain: [{ kind: low, box: [17.5, 8, 0.5, 4] }] }
    play: [ann shoot bob, [4]]
    expect: { events: [{ type: attack, roll: { total: 2 } }] }

  - name: A low wall within an inch of the attacker is ignored
    position: { terrain: [{ kind: low, box: [11.5, 8, 0.5, 4] }] }
    play: [ann shoot bob, [2]]
    expect: { events: [{ type: attack, roll: { total: 2 } }] }

  - name: Another base gives cover
    position: { terrain: [], red: { bob: { at: [19, 10] }, bea: { at: [17, 10.7] } } }
    play: [ann shoot bob, [3]]
    expect: { events: [{ type: attack, roll: { total: 2 } }] }

  - name: Out of sight, only an explosive can be lobbed, at -5
    position: { terrain: [{ kind: tall, box: [12, 5, 0.5, 10] }], red: { bob: { at: [15, 10] } } }
    play: [ann, { refuse: shoot }, draw-explosive ann throw-explosive bob, [3], [6], [2], [5]]
    expect: { bob: { status: out }, events: [{ type: attack, roll: { total: 3 }, hit: true }] }
