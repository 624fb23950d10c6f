version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [heavy-laser-rifle] } }
  red: { bob: { at: [15, 10] }, bea: { at: [17.5, 10] } }

cases:
  - name: Damage 9 kills, and the 5 left kills whoever is behind
    play: [ann shoot bob, [3], [4]]
    expect: { ann: { kills: [bob, bea] } }

  - name: The 4 left from 8 does not
    play: [ann shoot bob, [3], [3]]
    expect: { bea: { hp: 1 }, events: [{ rule: overkill, damage: 4 }] }

  - name: It carries only 2 inches
    position: { red: { bob: { at: [15, 10] }, bea: { at: [18.2, 10] } } }
    play: [ann shoot bob, [3], [5]]
    expect: { bea: { hp: 1 } }

  - name: A blast has none
    position:
      blue: { ann: { at: [10, 10], gear: [explosive] } }
      red: { bob: { at: [16, 10] }, bea: { at: [18.8, 10] } }
    play: [ann throw-explosive bob, [4], [3], [9]]
    expect: { bob: { status: out }, bea: { hp: 1 } }
