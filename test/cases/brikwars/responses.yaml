version: 1
game: brikwars
position:
  blue: { ann: { at: [10, 10], gear: [long-ranged] }, al: { at: [2, 28] } }
  red: { bob: { at: [19, 10], gear: [long-ranged], actions: 1 }, bea: { at: [38, 28] } }

cases:
  - name: A move in sight can be fired on, at -2, for the Action
    play: ["ann move 11,10", bob, [4]]
    expect: { bob: { actions: 0 }, events: [{ type: attack, roll: { total: 2 } }], prompt: unit }

  - name: Not without sight
    position: { terrain: [{ kind: tall, box: [14, 5, 1, 10] }] }
    play: ["ann move 11,10"]
    expect: { prompt: unit }

  - name: The higher Skill roll fires first, and the dead do not fire
    play: [ann shoot bob, fire, [2], [5], [5], [4]]
    expect: { ann: { status: out }, bob: { hp: 1 } }

  - name: A tie is simultaneous
    play: [ann shoot bob, fire, [3], [3], [3], [4], [5], [4]]
    expect: { ann: { status: out }, bob: { status: out } }

  - name: A unit that enters an enemy's reach is struck at no penalty, and goes on if it does not counter
    position: &passing
      blue: { ann: { at: [10, 10], gear: [hand-weapon] } }
      red: { bob: { at: [12.5, 11.2], gear: [hand-weapon], actions: 1 } }
    play: ["ann move 15,10", strike-ann, pass, [2], [3]]
    expect: { ann: { at: [15, 10], fighting: [] }, bob: { actions: 0 } }

  - name: If it counters it stops, engaged
    position: *passing
    play: ["ann move 15,10", strike-ann, parry, [1]]
    expect: { ann: { at: [11.6, 10], fighting: [bob], move: 0 } }

  - name: Nobody responds to a Response
    position:
      blue: { ann: { at: [10, 10] }, al: { at: [12, 14], gear: [long-ranged] } }
      red: { bob: { at: [19, 10], gear: [long-ranged], actions: 1 } }
      terrain: []
    play: ["ann move 11,10 bob", [2]]
    expect: { al: { actions: 1 }, prompt: unit, seat: 0 }
