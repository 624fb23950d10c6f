version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [explosive] } }
  red: { bob: { at: [17.5, 10] }, bea: { at: [15.5, 12.5], gear: [body-armor] }, ben: { at: [15.5, 7] } }

cases:
  - name: A 6 kills at 1.5 inches, throws and Disrupts Body Armor at 2, and spares a minifig at 2.5
    play: ["ann throw-explosive 15.5,10", [4], [3], [6]]
    expect:
      bob: { status: out }
      bea: { at: [15.5, 13.5], disrupted: true, hp: 1 }
      ben: { at: [15.5, 7], disrupted: false }

  - name: The second ring loses the highest die, with its bonus die
    position: { blue: { ann: { at: [5, 10], gear: [{ item: rocket, size: 2 }] } } }
    play: ["ann fire-rocket 15.5,10", [4], [10, 4], [3]]
    expect:
      ann: { held: [] }
      bea: { status: out }
      ben: { hp: 1, at: [15.5, 6], disrupted: true }

  - name: Tall terrain shields
    position: { terrain: [{ kind: tall, box: [16.2, 8.5, 0.3, 3] }] }
    play: ["ann throw-explosive 15.5,10", [4], [3], [6]]
    expect: { bob: { hp: 1, disrupted: false } }

  - name: A launcher fires one of the explosives carried
    position: { blue: { ann: { at: [10, 10], gear: [launcher, explosive] } } }
    play: ["ann fire-launcher 15.5,10", [2], [5]]
    expect: { bob: { status: out }, ann: { held: [launcher], stowed: [] } }

  - name: A rocket is used up, and hits a large target once
    position:
      blue: { ann: { at: [10, 10], gear: [{ item: rocket, size: 2 }] } }
      red: { tank: { at: [20, 10], creation: { size: 4, level: 1 } } }
      terrain: []
    play: [ann fire-rocket tank, [4], [5, 5], [3]]
    expect: { tank: { hp: 3, disrupted: false }, ann: { held: [] } }
