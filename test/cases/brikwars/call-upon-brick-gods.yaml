version: 1
game: brikwars
position:
  blue:
    ann: { at: [10, 10], gear: [long-ranged] }
    al: { at: [10, 20], abilities: [call-upon-brick-gods], gear: [{ item: tool, tags: [channeling] }] }
  red: { bob: { at: [19, 15], gear: [long-ranged] } }

cases:
  - name: It adds a d6 to a friend's roll, once a turn
    play: [ann shoot bob, [2], add, [1], [4]]
    expect: { bob: { status: out }, al: { hp: 1 } }

  - name: It takes a d6 off an enemy's
    position: { active: red }
    play: [bob shoot ann, [4], subtract, [2]]
    expect: { events: [{ type: attack, roll: { total: 2 }, hit: false }] }

  - name: A 1 on a friend's roll of 1 blows it up
    play: [ann shoot bob, [1], add, [1], [7]]
    expect: { al: { status: out }, events: [{ type: explosion }, { type: attack, hit: false }] }

  - name: So does a 6 on an enemy's
    position: { active: red }
    play: [bob shoot ann, [4], subtract, [6], [7]]
    expect: { al: { status: out } }

  - name: It needs a channeling item in hand
    play: [al drop-tool ann shoot bob, [2]]
    expect: { prompt: unit }

  - name: And the unit within 12 inches
    play: ["al move 10,23.1", ann shoot bob, [2]]
    expect: { prompt: unit }

  - name: A dodge is a roll too, so 6 less 2 fails, and Damage 4 + 1 kills
    position: { red: { bob: { at: [19, 15], abilities: [dodgey] } } }
    play: [ann shoot bob, [3], pass, [6], subtract, [2], [4]]
    expect: { bob: { status: out } }

  - name: It can lift a Stupidity roll of 1
    position:
      start: turn-start
      blue:
        ann: { at: [10, 10], injuries: [stupidity] }
        al: { at: [10, 20], abilities: [call-upon-brick-gods], gear: [{ item: tool, tags: [channeling] }] }
    play: [[1], add, [3]]
    expect: { ann: { actions: 1 } }
